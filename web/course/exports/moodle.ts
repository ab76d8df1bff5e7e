import { homeworkText, quizText, worksheetText } from "../../messages/index.ts";
import { inLanguage } from "../../messages/locale.ts";
import { type Markup, markup } from "../markup.ts";
import { answerValue } from "../question.ts";
import { topicName } from "../topics.ts";
import type { Question, Worksheet } from "../types.ts";
import { variantsOf } from "../worksheet.ts";
import { decimal, paragraph, promptOf, styled, XML_HEADER } from "./parts.ts";

const htmlField = (tag: string, html: string) => markup`<${tag} format="html"><text>${html}</text></${tag}>`;

/** A slash separates categories, so one inside a name is doubled. The spaces keep it from joining a separator. */
const categoryName = (name: string) => name.replaceAll("/", "//").replace(/^\//, " /").replace(/\/$/, "/ ");

/** Moodle takes the first answer that matches, so "*", which matches any, comes last. */
function numericAnswers(question: Question): Markup[] {
  const answer = (fraction: number, value: number | string, feedback: string) =>
    markup`\n  <answer fraction="${fraction}"><text>${value}</text><tolerance>${value === "*" ? 0 : question.tolerance}</tolerance>${htmlField("feedback", paragraph(feedback))}</answer>`;
  return [
    answer(100, decimal(answerValue(question)), quizText.right()),
    ...question.slips.map(({ value, advice }) => answer(0, decimal(value), advice)),
    answer(0, "*", homeworkText.wrong()),
  ];
}

const choiceAnswers = (choices: NonNullable<Question["choices"]>) =>
  markup`\n  <single>true</single><shuffleanswers>true</shuffleanswers><answernumbering>ABCD</answernumbering>${choices.map(
    ({ text, isRight }) =>
      markup`\n  <answer fraction="${isRight ? 100 : 0}" format="html"><text>${paragraph(text)}</text>${htmlField("feedback", paragraph(isRight ? quizText.right() : homeworkText.wrongChoice()))}</answer>`,
  )}`;

function writeQuestion(question: Question, index: number): Markup {
  const { choices, working, hints } = question;
  return markup`<question type="${choices ? "multichoice" : "numerical"}">
  <name><text>${worksheetText.variantName({ topic: topicName(question), number: index + 1 })}</text></name>
  ${htmlField("questiontext", promptOf(question))}
  ${htmlField("generalfeedback", styled(working))}
  <defaultgrade>1</defaultgrade><penalty>0.3333333</penalty>${choices ? choiceAnswers(choices) : numericAnswers(question)}
  ${hints.map((hint) => htmlField("hint", paragraph(hint)))}
</question>
`;
}

/** A question bank with a category for each kind and level, from which a quiz can draw a random variant. */
export const toMoodleXml = (worksheet: Worksheet): string =>
  inLanguage(worksheet.lang, () => {
    const categories = variantsOf(worksheet).map((variants) => {
      const path = [worksheet.title, topicName(variants[0] as Question)].map(categoryName).join("/");
      return markup`<question type="category"><category><text>$course$/top/${path}</text></category></question>\n${variants.map(writeQuestion)}`;
    });
    return markup`${XML_HEADER}<quiz>\n${categories}</quiz>\n`.text;
  });
