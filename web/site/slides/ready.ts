import { siteText } from "../../messages/index.ts";
import type { Settings } from "../../ui/model/settings.ts";
import type { LabName } from "../labs.ts";
import { type Lecture, newLecture } from "./lecture.ts";

const TINY = { size: "3", x: "1", y: "1", steps: "3" };
const GAME = { n: "10", a: "17", b: "21" };
const SHORT_GAME = { n: "3", a: "5", b: "7" };

const SLIDES: Record<LabName, [note: () => string, settings: Settings][]> = {
  island: [
    [siteText.islandGuessNote, { ...TINY, quiz: "" }],
    [siteText.islandCrowdNote, { ...TINY, walkers: "100" }],
    [siteText.islandSamplesNote, { ...TINY, view: "simulation", repeat: "" }],
    [siteText.islandPathsNote, { ...TINY, view: "paths", step: "1" }],
    [siteText.islandCountsNote, { ...TINY, view: "table", direction: "counts", step: "1" }],
    [siteText.islandForwardNote, { ...TINY, view: "table", fractions: "", step: "1" }],
    [
      siteText.islandBackwardNote,
      { ...TINY, view: "table", direction: "backward", fractions: "", code: "python", step: "0" },
    ],
    [siteText.islandCurveNote, { size: "5", steps: "30", view: "curve", ratio: "" }],
    [
      siteText.islandWindNote,
      {
        size: "9",
        steps: "60",
        moves: "0,-1,1; -1,0,1; 1,0,3; 0,1,1",
        view: "curve",
        pin: "size=9&steps=60",
      },
    ],
    [siteText.islandTurnNote, { size: "3", x: "0", y: "0", steps: "2", quiz: "" }],
  ],
  cards: [
    [siteText.cardsGuessNote, { ...GAME, quiz: "" }],
    [siteText.cardsHandsNote, { ...GAME, trials: "1000", seed: "2" }],
    [siteText.cardsRecursionNote, { n: "2", a: "3", b: "4", view: "tree", code: "python", step: "1" }],
    [siteText.cardsExplosionNote, { ...GAME, view: "tree" }],
    [siteText.cardsMemoNote, { ...SHORT_GAME, view: "tree", method: "memo" }],
    [siteText.cardsTableNote, { ...SHORT_GAME, view: "table", fractions: "" }],
    [siteText.cardsWindowNote, { ...GAME, view: "table", algebra: "", step: "13" }],
    [siteText.cardsCurveNote, { ...GAME, view: "curve" }],
    [siteText.cardsTurnNote, { n: "3", a: "3", b: "4", quiz: "" }],
  ],
};

export const readyTitle = (lab: LabName): string =>
  lab === "island" ? siteText.islandLessonTitle() : siteText.cardsLessonTitle();

/** The lecture that goes with a lab's lesson. Each call makes a copy, which the teacher may edit. */
export const readyLecture = (lab: LabName): Lecture =>
  newLecture(
    readyTitle(lab),
    SLIDES[lab].map(([note, settings]) => ({ lab, settings, note: note() })),
  );
