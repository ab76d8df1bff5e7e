// A quiz for Canvas, in its dialect of QTI 1.2.
import { worksheetText } from "../../messages/index.ts";
import { inLanguage } from "../../messages/locale.ts";
import { significant } from "../../ui/text/format.ts";
import { type Markup, markup } from "../markup.ts";
import { answerValue } from "../question.ts";
import { topicName } from "../topics.ts";
import type { Question, Worksheet } from "../types.ts";
import { variantsOf } from "../worksheet.ts";
import { decimal, fingerprint, paragraph, promptOf, styled, XML_HEADER, zip } from "./parts.ts";

const material = (html: string) =>
  markup`<material><mattext texttype="text/html">${html}</mattext></material>`;

const field = (label: string, entry: string | number) =>
  markup`<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

function numericParts(question: Question) {
  const [value, { tolerance }] = [answerValue(question), question];
  return {
    type: "numerical_question",
    response: markup`<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>`,
    condition: markup`<or><varequal respident="response1">${decimal(value)}</varequal><and><vargte respident="response1">${decimal(value - tolerance)}</vargte><varlte respident="response1">${decimal(value + tolerance)}</varlte></and></or>`,
    // Canvas marks every number that is listed as right, so the slips can only be told in the general feedback.
    slips: question.slips
      .map(({ value, advice }) => paragraph(worksheetText.ifYouGot({ value: significant(value, 4), advice })))
      .join(""),
  };
}

const choiceParts = (choices: NonNullable<Question["choices"]>) => ({
  type: "multiple_choice_question",
  response: markup`<response_lid ident="response1" rcardinality="Single"><render_choice>${choices.map(({ text }, index) => markup`<response_label ident="choice${index}">${material(paragraph(text))}</response_label>`)}</render_choice></response_lid>`,
  condition: markup`<varequal respident="response1">choice${choices.findIndex(({ isRight }) => isRight)}</varequal>`,
  slips: "",
});

function writeItem(question: Question, ident: string, number: number): Markup {
  const { type, response, condition, slips } = question.choices
    ? choiceParts(question.choices)
    : numericParts(question);
  return markup`<item ident="${ident}" title="${worksheetText.variantName({ topic: topicName(question), number })}">
  <itemmetadata><qtimetadata>${field("question_type", type)}${field("points_possible", 1)}</qtimetadata></itemmetadata>
  <presentation>${material(promptOf(question))}${response}</presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    <respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
    <respcondition continue="No"><conditionvar>${condition}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
  </resprocessing>
  <itemfeedback ident="general_fb"><flow_mat>${material(styled(question.working) + slips)}</flow_mat></itemfeedback>
</item>
`;
}

/** A question group, from which each student is given one variant. */
const writeGroup = (variants: Question[], ident: string) =>
  markup`<section ident="${ident}" title="${topicName(variants[0] as Question)}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>1</points_per_item></selection_extension></selection></selection_ordering>
${variants.map((question, index) => writeItem(question, `${ident}_${index + 1}`, index + 1))}</section>
`;

export const toQti = async (worksheet: Worksheet): Promise<Uint8Array<ArrayBuffer>> =>
  inLanguage(worksheet.lang, () => {
    const { title, seed, sheets } = worksheet;
    const id = fingerprint(`${title} ${seed} ${sheets[0]?.questions.map(({ text }) => text)}`);
    const groups = variantsOf(worksheet).map((variants, place) => writeGroup(variants, `${id}_${place + 1}`));
    const quiz = markup`${XML_HEADER}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="${id}" title="${title}"><section ident="root_section">
${groups}</section></assessment>
</questestinterop>
`;
    const manifest = markup`${XML_HEADER}<manifest identifier="${id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="${id}" type="imsqti_xmlv1p2" href="${id}/${id}.xml"><file href="${id}/${id}.xml"/></resource>
  </resources>
</manifest>
`;
    return zip({ "imsmanifest.xml": manifest.text, [`${id}/${id}.xml`]: quiz.text });
  });
