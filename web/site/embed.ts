import { linkText } from "../messages/index.ts";
import { reportHeight } from "./frame-height.ts";
import { createLab, themeOf } from "./labs.ts";
import { readLink } from "./link.ts";

const place = readLink(location.search);
const content = document.querySelector("main") as HTMLElement;
const heading = linkText.labHeading({ lab: place.lab });
document.title = linkText.windowTitle({ heading });
(content.querySelector("h1") as HTMLElement).textContent = heading;
document.documentElement.dataset.theme = themeOf(place.settings);
(document.getElementById("complaint") as HTMLElement).textContent = place.complaint ?? "";
content.append(createLab(place));
reportHeight(content);
