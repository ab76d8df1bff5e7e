import { cardsText } from "../../messages/index.ts";
import type { Question, QuestionWords } from "../../ui/model/question.ts";

const wordsFor = (ask: string): QuestionWords => ({
  headline: (chance, figure) => cardsText.answerHeadline({ ask, chance, figure }),
  spokenAnswer: (chance) => cardsText.spokenAnswer({ ask, chance }),
  latexName: () => cardsText.latexEventName({ ask }),
  tally: ({ hits, trials }) => cardsText.sampleTally({ ask, hits, trials }),
  spokenTally: ({ hits, trials }, estimate) => cardsText.spokenSampleTally({ ask, hits, trials, estimate }),
  noTrials: () => cardsText.noTrialsYet(),
  trialsAxis: () => cardsText.trialsAxis(),
  estimateColumn: () => cardsText.estimateColumn({ ask }),
  curveDescription: () => cardsText.curveFigureDescription({ ask }),
});

export const WIN: Question = {
  ask: "win",
  words: wordsFor("win"),
  isOpposite: false,
};
export const LOSE: Question = {
  ask: "lose",
  words: wordsFor("lose"),
  isOpposite: true,
};
