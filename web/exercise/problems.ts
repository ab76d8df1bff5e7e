import { listingFor as gameListing } from "../cards/model/listings.ts";
import { questionOf as gameQuestion } from "../cards/model/questions.ts";
import { leetCodeNamed } from "../island/model/leetcode.ts";
import { listingFor as walkListing } from "../island/model/listings.ts";
import { questionOf as walkQuestion } from "../island/model/questions.ts";
import type { Mistake } from "../solver/course.ts";
import type { CodeLanguage, Listing } from "../ui/model/listing.ts";
import { linesOf, sourceOf, writeFunction } from "../ui/text/program.ts";
import type { ExerciseId } from "./names.ts";

type LabSettings = Record<string, string | number | undefined>;

export interface Exercise {
  id: ExerciseId;
  lab: "island" | "cards";
  /** A right and fast solution. Its name and inputs are the signature that the learner must write. */
  solution: Listing;
  example: number[];
  /** The lab's settings for one input. */
  settingsOf(input: number[]): LabSettings;
}

function walkSolution(id: ExerciseId): Listing {
  const isKnight = id === "leetcode-688";
  const listing = walkListing(
    {
      problem: { size: 3, x: 0, y: 0, steps: 0, moves: isKnight ? "knight" : "four" },
      question: walkQuestion(isKnight ? "survival" : "death"),
      countsPaths: id === "leetcode-576",
      leetCode: leetCodeNamed(id),
    },
    "forward",
  );
  return listing.isLeetCode ? listing : { ...listing, name: "deathChance", isLeetCode: true };
}

function gameSolution(isLeetCode: boolean): Listing {
  const listing = gameListing(
    { problem: { n: 1, a: 0, b: 1 }, question: gameQuestion("win"), isLeetCode },
    "table",
  );
  return isLeetCode ? listing : { ...listing, name: "winChance", isLeetCode: true };
}

export const EXERCISES: Record<ExerciseId, Exercise> = {
  island: {
    id: "island",
    lab: "island",
    solution: walkSolution("island"),
    example: [3, 1, 1, 3],
    settingsOf: ([size, x, y, steps]) => ({ size, x, y, steps }),
  },
  cards: {
    id: "cards",
    lab: "cards",
    solution: gameSolution(false),
    example: [2, 3, 4],
    settingsOf: ([n, a, b]) => ({ n, a, b }),
  },
  "leetcode-576": {
    id: "leetcode-576",
    lab: "island",
    solution: walkSolution("leetcode-576"),
    example: [2, 3, 2, 0, 1],
    settingsOf: ([height, width, steps, y, x]) => ({
      width,
      height,
      x,
      y,
      steps,
      ask: "leetcode-576",
      direction: "counts",
    }),
  },
  "leetcode-688": {
    id: "leetcode-688",
    lab: "island",
    solution: walkSolution("leetcode-688"),
    example: [4, 1, 1, 2],
    settingsOf: ([size, steps, y, x]) => ({ size, x, y, steps, moves: "knight", ask: "leetcode-688" }),
  },
  "leetcode-837": {
    id: "leetcode-837",
    lab: "cards",
    solution: gameSolution(true),
    example: [3, 2, 4],
    settingsOf: ([n = 0, a, maxPts]) => ({ n: maxPts, a, b: n + 1, ask: "leetcode-837" }),
  },
};

export const parametersOf = ({ solution }: Exercise): string[] => Object.keys(solution.inputs);

/** "deathChance(n = 3, x = 1, y = 1, steps = 3)". */
export const callText = (exercise: Exercise, input: number[]): string =>
  `${exercise.solution.name}(${parametersOf(exercise)
    .map((name, index) => `${name} = ${input[index]}`)
    .join(", ")})`;

export function starterOf({ solution }: Exercise, language: CodeLanguage): string {
  const lines = writeFunction(solution, language, [language === "python" ? "return 0" : "return 0;"]);
  const inClass =
    language === "java" ? ["class Solution {", ...lines.map((line) => `  ${line}`), "}"] : lines;
  return `${inClass.join("\n")}\n`;
}

export const solutionOf = ({ solution }: Exercise, language: CodeLanguage): string =>
  sourceOf(linesOf(solution, language));

/** The view that shows why each mistake is one, where that is not the Table. */
const EXPLAINING_VIEWS: Record<Exercise["lab"], Partial<Record<Mistake, LabSettings>>> = {
  island: {
    countsPaths: { view: "paths" },
    lastStepOnly: { view: "ends", ends: "when" },
    exitsCountedOnce: { view: "paths" },
    rowAndColumnSwapped: { view: "walk" },
    countsFromOne: { view: "walk" },
    staleCache: { direction: "backward" },
  },
  cards: {
    countsPaths: { view: "tree" },
    includesB: { view: "draw" },
    excludesN: { view: "draw" },
    drawsOnA: { view: "draw" },
    drawsAtZero: { view: "draw" },
    equalSums: { view: "draw" },
    capsDraws: { view: "tree", method: "memo" },
    staleCache: { view: "tree", method: "memo" },
  },
};

/** The query string that opens `input` in the lab's Table, or in the view that explains `mistake`. */
export function labQuery({ lab, settingsOf }: Exercise, input: number[], mistake: Mistake = "none"): string {
  const settings = { lab, ...settingsOf(input), view: "table", ...EXPLAINING_VIEWS[lab][mistake] };
  return `?${Object.entries(settings)
    .map((entry) => entry.join("="))
    .join("&")}`;
}
