import { siteText } from "../messages/index.ts";
import type { LabState } from "./labs.ts";

export interface Example extends LabState {
  title(): string;
  /** What there is to learn from it. */
  about(): string;
}

const WINDY_ISLAND = [
  "~~#########~~",
  "~..........#~",
  "............*",
  "......~.....*",
  ".....~~.....*",
  "......~.....*",
  "............*",
  "~..........#~",
  "~~.........~~",
];

const CORNER_HARBOUR = ["*.......", ...Array<string>(7).fill("........")];

export const EXAMPLES: Example[] = [
  {
    title: siteText.classicIslandTitle,
    about: siteText.classicIslandAbout,
    lab: "island",
    settings: { size: "5", x: "2", y: "2", steps: "10" },
  },
  {
    title: siteText.leetcode576Title,
    about: siteText.leetcode576About,
    lab: "island",
    settings: { width: "7", height: "8", x: "5", y: "1", steps: "30", ask: "leetcode-576" },
  },
  {
    title: siteText.leetcode688Title,
    about: siteText.leetcode688About,
    lab: "island",
    settings: { size: "8", x: "4", y: "6", steps: "5", moves: "knight", ask: "leetcode-688" },
  },
  {
    title: siteText.gamblersRuinTitle,
    about: siteText.gamblersRuinAbout,
    lab: "island",
    settings: {
      map: `~${".".repeat(19)}*`,
      x: "10",
      y: "0",
      steps: "no limit",
      moves: "-1; 0; 20\n1; 0; 18",
      walkers: "100",
    },
  },
  {
    title: siteText.windyIslandTitle,
    about: siteText.windyIslandAbout,
    lab: "island",
    settings: {
      map: WINDY_ISLAND.join("\n"),
      x: "2",
      y: "3",
      steps: "60",
      ask: "rescue",
      moves: "0; -1; 1\n-1; 0; 1\n1; 0; 3\n0; 1; 1",
      walkers: "100",
    },
  },
  {
    title: siteText.knightReturnTitle,
    about: siteText.knightReturnAbout,
    lab: "island",
    settings: {
      map: CORNER_HARBOUR.join("\n"),
      x: "0",
      y: "0",
      steps: "no limit",
      moves: "knight",
      edge: "wall",
      blocked: "redraw",
      ask: "mean",
    },
  },
  {
    title: siteText.frozenLakeTitle,
    about: siteText.frozenLakeAbout,
    lab: "island",
    settings: {
      map: "SFFF\nFHFH\nFFFH\nHFFG",
      steps: "no limit",
      edge: "wall",
      ask: "rescue",
      walkers: "100",
    },
  },
  {
    title: siteText.cliffTitle,
    about: siteText.cliffAbout,
    lab: "island",
    settings: { size: "1", steps: "300", moves: "-1; 0; 1\n1; 0; 2", edge: "right:open", walkers: "100" },
  },
  {
    title: siteText.wrappedTitle,
    about: siteText.wrappedAbout,
    lab: "island",
    settings: { map: "*.*\n...\n*.*", x: "1", y: "1", steps: "4", edge: "wrap", ask: "rescue" },
  },
  {
    title: siteText.classicCardsTitle,
    about: siteText.classicCardsAbout,
    lab: "cards",
    settings: { n: "10", a: "17", b: "21" },
  },
  {
    title: siteText.leetcode837Title,
    about: siteText.leetcode837About,
    lab: "cards",
    settings: { n: "10", a: "17", b: "22", ask: "leetcode-837" },
  },
  {
    title: siteText.diePast12Title,
    about: siteText.diePast12About,
    lab: "cards",
    settings: { n: "6", a: "13", b: "14" },
  },
  {
    title: siteText.twoDiceTitle,
    about: siteText.twoDiceAbout,
    lab: "cards",
    settings: { deck: "2d6", a: "20", b: "21", ask: "sum", target: "20" },
  },
  {
    title: siteText.pigTitle,
    about: siteText.pigAbout,
    lab: "cards",
    settings: { deck: "2-6, 100", a: "20", b: "26" },
  },
  {
    title: siteText.dealerTitle,
    about: siteText.dealerAbout,
    lab: "cards",
    settings: { deck: "1-9, 10:4", a: "17", b: "22", ace: "soft", ask: "lose" },
  },
  {
    title: siteText.oneDeckTitle,
    about: siteText.oneDeckAbout,
    lab: "cards",
    settings: { deck: "1-9:4, 10:16", replace: "no", hand: "6", a: "17", b: "22", ace: "soft", ask: "lose" },
  },
];
