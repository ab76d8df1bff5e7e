import { render } from "lit";
import type { BrinkLab } from "../element-types.ts";
import { linkText, siteText } from "../messages/index.ts";
import { language } from "../messages/locale.ts";
import { Options, type Settings } from "../ui/model/settings.ts";
import { createLab, type LabName, type LabState, stateOf, themeOf, withSettings } from "./labs.ts";
import type { Place } from "./link.ts";
import { renderNote, unrestricted } from "./note.ts";
import { activateQuestions } from "./questions.ts";
import { createTool, TOOLS, type ToolState, toolHeading } from "./tools.ts";

export const byId = (id: string) => document.getElementById(id) as HTMLElement;

const labsOnShow = () => [...byId("content").querySelectorAll("brink-island, brink-cards")];

/** The lessons' HTML, once their script has been loaded. */
declare const brinkLessons: Record<LabName, string>;

/** The script that has to be loaded before a place can be shown, if any. */
export const scriptFor = ({ lesson, tool }: Place): string | undefined =>
  lesson ? `lessons-${language()}.js` : tool && TOOLS[tool.name].script;

function createLesson(name: LabName): DocumentFragment {
  const template = Object.assign(document.createElement("template"), { innerHTML: brinkLessons[name] });
  const lesson = document.importNode(template.content, true);
  activateQuestions(lesson, name);
  return lesson;
}

/** What the site shows: a lab, a lesson or a tool, and the header and notes that go with it. */
export class Page {
  /** Undefined while a lesson or a tool is shown. */
  lab: BrinkLab<unknown> | undefined;
  private lesson: LabName | undefined;
  private tool: ToolState | undefined;
  /** Each lab as it was left, so that switching between them loses nothing. */
  private readonly lastStates: Record<LabName, LabState> = {
    island: { lab: "island", settings: {} },
    cards: { lab: "cards", settings: {} },
  };

  get theme() {
    return (document.documentElement.dataset.theme ?? "auto") as Options["theme"];
  }

  set theme(theme) {
    document.documentElement.dataset.theme = theme;
    byId("theme").textContent = siteText.currentTheme({ theme });
    for (const element of [...labsOnShow(), ...document.querySelectorAll("brink-exercise")]) {
      if (theme === "auto") element.removeAttribute("theme");
      else element.setAttribute("theme", theme);
    }
  }

  get isPresenting(): boolean {
    return new Options({ presenter: this.lab?.getAttribute("presenter") ?? undefined }).flag("presenter");
  }

  get place(): Place {
    if (this.lab) return stateOf(this.lab);
    const { lesson, tool, theme } = this;
    const figures = labsOnShow().map((figure) => stateOf(figure).settings);
    return { lab: "island", settings: theme === "auto" ? {} : { theme }, lesson, tool, figures };
  }

  /** Where a link in the header leads: the lab as it was left, unlocked, in the page's present theme and mode. */
  lastState(lab: LabName): LabState {
    return withSettings(unrestricted(this.lastStates[lab]), {
      theme: undefined,
      presenter: this.lab?.getAttribute("presenter") ?? undefined,
    });
  }

  show(place: Place) {
    this.lesson = place.lesson;
    this.tool = place.lesson ? undefined : place.tool;
    this.lab = this.lesson || this.tool ? undefined : createLab(place);
    byId("content").replaceChildren(...this.contentsOf(place));
    labsOnShow().forEach((figure, index) => {
      const kept = place.figures?.[index];
      if (kept) figure.replaceWith(createLab({ ...stateOf(figure), settings: kept }));
    });
    this.theme = place.settings.theme === undefined ? this.theme : themeOf(place.settings);
    this.complain(place.complaint);
    this.refresh();
    this.updateNote();
  }

  /** A tool reports its own changes, since it keeps no attributes to read them from. */
  noteChange(changes: Settings) {
    if (this.tool) this.tool = { ...this.tool, settings: { ...this.tool.settings, ...changes } };
  }

  private contentsOf({ lab }: Place): Node[] {
    const { lesson, tool } = this;
    if (lesson) return [createLesson(lesson)];
    const textContent = tool ? toolHeading(tool) : linkText.labHeading({ lab });
    const heading = Object.assign(document.createElement("h1"), { className: "unseen", textContent });
    if (!tool) return [heading, this.lab as Node];
    const element = Object.assign(createTool(tool), { isInSite: true });
    // The other tools show a heading of their own.
    return tool.name === "exercise" ? [heading, element] : [element];
  }

  complain(complaint = "") {
    byId("complaint").textContent = complaint;
  }

  /** Updates the header, the title and the page's layout to match the lab or lesson on show. */
  refresh() {
    const { place, isPresenting } = this;
    if (this.lab) this.lastStates[place.lab] = place;
    document.body.classList.toggle("without-lab", !this.lab);
    document.body.classList.toggle("presenting", isPresenting);
    document.title = linkText.windowTitle({
      heading: this.tool ? toolHeading(this.tool) : (byId("content").querySelector("h1")?.textContent ?? ""),
    });
    byId("present").textContent = isPresenting ? siteText.stopPresenting() : siteText.present();
    for (const link of document.querySelectorAll<HTMLElement>("nav [data-lab]")) {
      link.ariaCurrent = this.lab && link.dataset.lab === place.lab ? "page" : null;
    }
  }

  updateNote() {
    const note = this.lab && renderNote(this.place);
    render(note, byId("example"));
  }
}
