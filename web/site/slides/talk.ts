import type { BrinkLab } from "../../element-types.ts";
import type { LabState } from "../labs.ts";
import { clickWithin, positionOf, skipToEnd } from "./clicker.ts";
import { type Lecture, MOST_SLIDES, type Slide, slideOf } from "./lecture.ts";
import { latestOf, shelve } from "./shelf.ts";

/** What a history entry holds of the slides. */
export interface TalkState {
  lecture?: Lecture;
  /** The index of the slide on screen, if the lab came from one. */
  slide?: number;
  /** The player's position when that slide opened. */
  slideStart?: number;
}

/** What the slides need of the site. */
interface Stage {
  lab(): BrinkLab<unknown> | undefined;
  state(): LabState;
  /** Shows a lab. With `isStep`, the one that it replaces is not kept in the browser's history. */
  show(state: LabState, isStep: boolean): void;
  changed(): void;
}

/** The set of slides that is open, if any: editing it, and clicking through it. */
export class Talk {
  lecture: Lecture | undefined;
  slide: Slide | undefined;
  /** The slides as they were before the last removal or replacement. */
  private earlier: Slide[] | undefined;
  private start: Promise<number> = Promise.resolve(0);
  private knownStart: number | undefined;
  /** Clicks wait their turn, so that none is lost while a slide is being worked out. */
  private clicks: Promise<void> = Promise.resolve();

  constructor(private readonly stage: Stage) {}

  /** −1 if the lab on screen is not a slide. */
  get index(): number {
    return this.slide && this.lecture ? this.lecture.slides.indexOf(this.slide) : -1;
  }

  get state(): TalkState {
    const { lecture, index } = this;
    return { lecture, slide: index < 0 ? undefined : index, slideStart: this.knownStart };
  }

  get canUndo(): boolean {
    return this.earlier !== undefined;
  }

  /** Call after the lab that goes with `state` has been put on screen. */
  restore({ lecture, slide = -1, slideStart }: TalkState) {
    if (lecture?.id !== this.lecture?.id) this.earlier = undefined;
    this.lecture = lecture && latestOf(lecture);
    this.slide = this.lecture?.slides[slide];
    this.findStart(slideStart);
  }

  open(slide: Slide, isStep = false) {
    this.stage.show(slide, isStep);
    this.slide = slide;
    this.findStart();
    this.stage.changed();
  }

  close() {
    this.restore({});
    this.stage.changed();
  }

  /** Adds what is on screen, after the slide that it came from or else at the end. */
  add() {
    const { slides = [] } = this.lecture ?? {};
    if (slides.length >= MOST_SLIDES) return;
    const slide = slideOf(this.stage.state());
    slides.splice(this.index < 0 ? slides.length : this.index + 1, 0, slide);
    this.adopt(slide);
  }

  /** Puts what is on screen in place of `slide`, and keeps its note. */
  replace(slide: Slide) {
    const replacement = slideOf(this.stage.state(), slide.note);
    this.rearrange((slides) => slides.map((other) => (other === slide ? replacement : other)));
    this.adopt(replacement, this.earlier);
  }

  remove(slide: Slide) {
    this.rearrange((slides) => slides.filter((other) => other !== slide));
    this.edited(this.earlier);
  }

  move(slide: Slide, direction: 1 | -1) {
    const { slides = [] } = this.lecture ?? {};
    const from = slides.indexOf(slide);
    if (!slides[from + direction]) return;
    slides.splice(from + direction, 0, ...slides.splice(from, 1));
    this.edited();
  }

  undo() {
    const { earlier } = this;
    if (earlier) this.rearrange(() => earlier);
    this.edited();
  }

  /** Call after any change to the set. `earlier` is what Undo would then bring back. */
  edited(earlier?: Slide[]) {
    this.earlier = earlier;
    if (this.lecture) shelve(this.lecture);
    this.stage.changed();
  }

  /** Call after typing, which leaves Undo as it is. */
  typed() {
    this.edited(this.earlier);
  }

  /** One press of the clicker: a step within the slide, or else on to the next one. */
  click(direction: 1 | -1) {
    this.clicks = this.clicks.then(async () => {
      const lab = this.stage.lab();
      const isWithin = lab && this.index >= 0 && (await clickWithin(lab, direction, await this.start));
      if (!isWithin) await this.turn(direction);
      this.stage.changed();
    });
  }

  private async turn(direction: 1 | -1) {
    const next = this.lecture?.slides[this.index + direction];
    if (!next) return;
    this.open(next, true);
    await this.start;
    const lab = this.stage.lab();
    if (direction < 0 && lab) await skipToEnd(lab);
  }

  private rearrange(change: (slides: Slide[]) => Slide[]) {
    if (!this.lecture) return;
    this.earlier = this.lecture.slides;
    this.lecture.slides = change(this.earlier);
  }

  private adopt(slide: Slide, earlier?: Slide[]) {
    this.slide = slide;
    this.findStart();
    this.edited(earlier);
  }

  private findStart(known?: number) {
    const lab = this.slide && this.stage.lab();
    this.knownStart = known;
    const find = async () => {
      const start = known ?? (lab && (await positionOf(lab))?.step) ?? 0;
      if (lab === this.stage.lab()) this.knownStart = start;
      return start;
    };
    this.start = find();
  }
}
