import { Options } from "../ui/model/settings.ts";
import { reportHeight } from "./frame-height.ts";
import { createLab, LABS } from "./labs.ts";
import { readLink } from "./link.ts";

const place = readLink(location.search);
const content = document.querySelector("main") as HTMLElement;
document.title = `${LABS[place.lab].title} lab · Brink`;
document.documentElement.dataset.theme = new Options(place.settings).theme;
(document.getElementById("complaint") as HTMLElement).textContent = place.complaint ?? "";
content.append(createLab(place));
reportHeight(content);
