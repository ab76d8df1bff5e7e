import { html } from "lit";

const PATHS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M6.5 5h3v14h-3zM14.5 5h3v14h-3z",
  back: "M18 6v12l-9-6zM6 6v12",
  forward: "M6 6v12l9-6zM18 6v12",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  brush: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  pin: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
};
const FILLED = ["play", "pause", "back", "forward"];

export const icon = (name: keyof typeof PATHS) =>
  html`<svg class="icon ${FILLED.includes(name) ? "filled" : ""}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;
