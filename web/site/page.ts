import { render } from "lit";
import type { BrinkLab } from "../element-types.ts";
import { linkText, siteText } from "../messages/index.ts";
import { Options } from "../ui/model/settings.ts";
import { createLab, type LabName, type LabState, stateOf, themeOf, withSettings } from "./labs.ts";
import type { Place } from "./link.ts";
import { renderNote, unrestricted } from "./note.ts";
import { activateQuestions } from "./questions.ts";

export const byId = (id: string) => document.getElementById(id) as HTMLElement;

const labsOnShow = () => [...byId("content").querySelectorAll("brink-island, brink-cards")];

function createLesson(name: LabName): DocumentFragment {
  const lesson = document.importNode((byId(`lesson-${name}`) as HTMLTemplateElement).content, true);
  activateQuestions(lesson, name);
  return lesson;
}

/** What the site shows: a lab or a lesson, and the header and notes that go with it. */
export class Page {
  /** Undefined while a lesson is shown. */
  lab: BrinkLab<unknown> | undefined;
  private lesson: LabName | undefined;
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
    for (const element of labsOnShow()) {
      if (theme === "auto") element.removeAttribute("theme");
      else element.setAttribute("theme", theme);
    }
  }

  get isPresenting(): boolean {
    return new Options({ presenter: this.lab?.getAttribute("presenter") ?? undefined }).flag("presenter");
  }

  get place(): Place {
    if (this.lab) return stateOf(this.lab);
    const { lesson, theme } = this;
    const figures = labsOnShow().map((figure) => stateOf(figure).settings);
    return { lab: "island", settings: theme === "auto" ? {} : { theme }, lesson, figures };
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
    this.lab = place.lesson ? undefined : createLab(place);
    const lesson = place.lesson && createLesson(place.lesson);
    const heading = Object.assign(document.createElement("h1"), {
      className: "unseen",
      textContent: linkText.labHeading({ lab: place.lab }),
    });
    byId("content").replaceChildren(...(lesson ? [lesson] : [heading, this.lab as Node]));
    labsOnShow().forEach((figure, index) => {
      const kept = place.figures?.[index];
      if (kept) figure.replaceWith(createLab({ ...stateOf(figure), settings: kept }));
    });
    this.theme = place.settings.theme === undefined ? this.theme : themeOf(place.settings);
    this.complain(place.complaint);
    this.refresh();
    this.updateNote();
  }

  complain(complaint = "") {
    byId("complaint").textContent = complaint;
  }

  /** Updates the header, the title and the page's layout to match the lab or lesson on show. */
  refresh() {
    const { place, isPresenting } = this;
    if (this.lab) this.lastStates[place.lab] = place;
    document.body.classList.toggle("in-lesson", this.lesson !== undefined);
    document.body.classList.toggle("presenting", isPresenting);
    document.title = linkText.windowTitle({
      heading: byId("content").querySelector("h1")?.textContent ?? "",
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
