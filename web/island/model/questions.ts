import { islandText } from "../../messages/index.ts";
import type { Question, QuestionWords } from "../../ui/model/question.ts";

const wordsFor = (ask: string): QuestionWords => ({
  headline: (chance, figure) => islandText.answerHeadline({ ask, chance, figure }),
  spokenAnswer: (chance) => islandText.spokenAnswer({ ask, chance }),
  latexName: () => islandText.latexEventName({ ask }),
  tally: ({ hits, trials }) => islandText.sampleTally({ ask, hits, trials }),
  spokenTally: ({ hits, trials }, estimate) => islandText.spokenSampleTally({ ask, hits, trials, estimate }),
  noTrials: () => islandText.noTrialsYet(),
  trialsAxis: () => islandText.trialsAxis(),
  estimateColumn: () => islandText.estimateColumn({ ask }),
  curveDescription: () => islandText.curveFigureDescription({ ask }),
});

export const DEATH: Question = {
  ask: "death",
  words: wordsFor("death"),
  isOpposite: false,
};
export const SURVIVAL: Question = {
  ask: "survival",
  words: wordsFor("survival"),
  isOpposite: true,
};
