import { linkText } from "../messages/index.ts";
import { reportHeight } from "./frame-height.ts";
import { createLab, themeOf } from "./labs.ts";
import { linkedLanguage, speak } from "./language.ts";
import { readLink } from "./link.ts";
import { loadScript } from "./scripts.ts";
import { createTool, TOOLS, toolHeading } from "./tools.ts";

const content = document.querySelector("main") as HTMLElement;
const complaint = document.getElementById("complaint") as HTMLElement;

// A frame is part of its author's page, so its language is the link's and never the reader's.
speak(linkedLanguage ?? "en", async () => {
  const place = readLink(location.search);
  const { tool } = place;
  const heading = tool ? toolHeading(tool) : linkText.labHeading({ lab: place.lab });
  document.title = linkText.windowTitle({ heading });
  (content.querySelector("h1") as HTMLElement).textContent = heading;
  const theme = themeOf(place.settings);
  document.documentElement.dataset.theme = theme;
  complaint.textContent = place.complaint ?? "";
  reportHeight(content);
  if (!tool) return content.append(createLab(place));
  try {
    await loadScript(TOOLS[tool.name].script);
    content.appendChild(createTool(tool)).setAttribute("theme", theme);
  } catch {
    complaint.textContent = linkText.toolMissing();
  }
});
