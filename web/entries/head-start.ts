// head-start.js, which arrives long before site.js on a slow connection, and puts the wait to use. The site works without it.
import { languageScript, readersLanguage } from "../site/language.ts";

const preload = (href: string) =>
  document.head.appendChild(
    Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }),
  );

const code = readersLanguage();
if (code !== "en") preload(languageScript(code));

// If the core shared the connection with site.js, the page could not be drawn until both were there. So it is asked for
// at about the time that site.js is nearly in, at 1.6 Mbit/s. On a faster connection site.js has asked for it by then.
// A language's script shares the connection too, so site.js is then later.
const CORE_DELAY_MS = code === "en" ? 420 : 580;
const { search } = location;
if (!/[?&](exercise|practice|worksheet|sheet)\b/.test(search))
  setTimeout(
    () => "brinkParts" in globalThis || preload(/=cards\b/.test(search) ? "cards-core.js" : "island-core.js"),
    CORE_DELAY_MS,
  );

// A browser loads its locale data on first use, which takes a cheap phone a tenth of a second.
new Intl.NumberFormat(code).format(0.5);
new Intl.PluralRules(code).select(1);
new Intl.ListFormat(code).format([]);
