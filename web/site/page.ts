import type { BrinkLab } from "../element-types.ts";
import { Options } from "../ui/model/settings.ts";
import { EXAMPLES } from "./examples.ts";
import { createLab, LABS, type LabName, type LabState, stateOf, withSettings } from "./labs.ts";
import { type Place, writeLink } from "./link.ts";
import { activateQuestions } from "./questions.ts";

export const byId = (id: string) => document.getElementById(id) as HTMLElement;

const THEME_LABELS = { auto: "Theme: automatic", light: "Theme: light", dark: "Theme: dark" };
const SHOWING_ONLY = {
  view: undefined,
  step: undefined,
  theme: undefined,
  presenter: undefined,
  code: undefined,
};

/** What the site shows: a lab or a lesson, and the header and notes that go with it. */
export class Page {
  /** The lab on show, if it is not a lesson. */
  lab: BrinkLab<unknown> | undefined;
  private lesson: LabName | undefined;
  /** Each lab as it was left, so that switching between them loses nothing. */
  private readonly left: Record<LabName, LabState> = {
    island: { lab: "island", settings: {} },
    cards: { lab: "cards", settings: {} },
  };

  get theme() {
    return (document.documentElement.dataset.theme ?? "auto") as keyof typeof THEME_LABELS;
  }

  set theme(theme) {
    document.documentElement.dataset.theme = theme;
    byId("theme").textContent = THEME_LABELS[theme];
    for (const element of byId("content").querySelectorAll("brink-island, brink-cards")) {
      if (theme === "auto") element.removeAttribute("theme");
      else element.setAttribute("theme", theme);
    }
  }

  get place(): Place {
    return this.lab ? stateOf(this.lab) : { ...this.left.island, lesson: this.lesson };
  }

  lastState(lab: LabName): LabState {
    return withSettings(this.left[lab], {
      theme: undefined,
      presenter: this.lab?.getAttribute("presenter") ?? undefined,
    });
  }

  show(place: Place) {
    this.lesson = place.lesson;
    this.lab = place.lesson ? undefined : createLab(place);
    const lesson =
      place.lesson &&
      document.importNode((byId(`lesson-${place.lesson}`) as HTMLTemplateElement).content, true);
    if (lesson) activateQuestions(lesson);
    const heading = Object.assign(document.createElement("h1"), {
      className: "unseen",
      textContent: `${LABS[place.lab].title} lab`,
    });
    byId("content").replaceChildren(...(lesson ? [lesson] : [heading, this.lab as Node]));
    this.theme = place.settings.theme === undefined ? this.theme : new Options(place.settings).theme;
    this.complain(place.complaint);
    this.refresh();
    this.introduce();
  }

  complain(complaint = "") {
    byId("complaint").textContent = complaint;
  }

  /** Brings everything around the lab into line with it. */
  refresh() {
    const { place } = this;
    if (this.lab) this.left[place.lab] = place;
    const isPresenting = this.lab !== undefined && new Options(place.settings).flag("presenter");
    document.body.classList.toggle("reading", this.lesson !== undefined);
    document.body.classList.toggle("presenting", isPresenting);
    document.title = `${byId("content").querySelector("h1")?.textContent} · Brink`;
    byId("present").textContent = isPresenting ? "Stop presenting" : "Present";
    for (const link of document.querySelectorAll<HTMLElement>("[data-lab]")) {
      link.ariaCurrent = this.lab && link.dataset.lab === place.lab ? "page" : null;
    }
  }

  /** Says why the example on show is interesting. It stays while the reader changes the inputs. */
  private introduce() {
    const problem = this.lab && writeLink(withSettings(this.place, SHOWING_ONLY));
    const example = EXAMPLES.find((candidate) => writeLink(candidate) === problem);
    const title = Object.assign(document.createElement("b"), { textContent: `${example?.title}. ` });
    byId("example").replaceChildren(...(example ? [title, example.why] : []));
  }
}
