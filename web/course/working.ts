// Writes out a worked solution from the layers and entries that the core found.
import type { Entry, GameSetup, Ratio, WalkSetup, Working } from "#course-core";
import { questionText } from "../messages/index.ts";
import { significant } from "../ui/text/format.ts";
import { type Markup, markup } from "./markup.ts";
import { inLayer, layerTable, ratioText } from "./pictures.ts";
import type { Kind } from "./types.ts";

const total = (numbers: Iterable<number>) => [...numbers].reduce((sum, number) => sum + number, 0);

/** "3/8 = 0.375", "1/3 ≈ 0.3333" or "12". */
export function answerText(ratio: Ratio): string {
  const value = ratio.numerator / ratio.denominator;
  if (ratio.denominator === 1) return ratioText(ratio);
  return `${ratioText(ratio)} ${Number(value.toPrecision(4)) === value ? "=" : "≈"} ${significant(value, 4)}`;
}

/** "(a + 2 × b) / 3", where `name` gives a and b. */
function average({ terms }: Entry, name: (term: Entry["terms"][number]) => string): string {
  const parts = terms.map((term) => (term.weight === 1 ? name(term) : `${term.weight} × ${name(term)}`));
  return `(${parts.join(" + ")}) / ${total(terms.map(({ weight }) => weight))}`;
}

const conclusion = (steps: string, { answer }: Working) =>
  markup`<p class="conclusion">${questionText.conclusion({ answer: [steps, answerText(answer)].filter(Boolean).join(" = ") })}</p>`;

function forwardWorking(walk: WalkSetup, working: Working, counts: boolean): Markup {
  const { mistake } = working;
  const layers = working.layers.slice(1);
  const isCounted = counts || mistake === "countsPaths";
  const tables = layers.map((layer, index) =>
    layerTable(walk, layer, questionText.forwardLayer({ step: index + 1, fell: inLayer(layer, layer.fell) })),
  );
  const fallen = layers.map((layer) => inLayer(layer, layer.fell)).join(" + ");
  const [fell, inside] = [total(layers.map((layer) => layer.fell)), total(layers.at(-1)?.cells ?? [])];
  const steps = {
    countsPaths: `${fell} / (${fell} + ${inside})`,
    opposite: `1 − (${fallen})`,
    lastStepOnly: "",
  }[mistake as string];
  return markup`<p>${questionText.forwardMethod({ numbers: isCounted ? "counts" : "chances" })}</p><div class="layers">${tables}</div>${conclusion(steps ?? fallen, working)}`;
}

function backwardWorking(walk: WalkSetup, working: Working): Markup {
  const tables = working.layers
    .slice(1)
    .map((layer, index) => layerTable(walk, layer, questionText.backwardLayer({ steps: index + 1 })));
  const steps = working.entries.map((entry) => average(entry, ({ value }) => ratioText(value))).join();
  return markup`<p>${questionText.backwardMethod()}</p>${conclusion(steps, working)}<div class="layers">${tables}</div>`;
}

function gameWorking({ putsBack }: GameSetup, working: Working, asksMean: boolean): Markup {
  const [letter, thisCard] = asksMean ? ["m", "1 + "] : ["p", ""];
  const name = ({ sum, drawn }: Entry) => `${letter}(${putsBack ? sum : drawn.join(", ") || 0})`;
  const line = (entry: Entry) => {
    const bySums = putsBack ? `${thisCard}${average(entry, ({ sum }) => `${letter}(${sum})`)} = ` : "";
    return markup`<li>${name(entry)} = ${bySums}${thisCard}${average(entry, ({ value }) => ratioText(value))} = ${ratioText(entry.value)}</li>`;
  };
  const method = questionText.gameMethod({ table: (asksMean && "mean") || (putsBack ? "sums" : "hands") });
  return markup`<p>${method}</p><ul class="entries">${working.entries.map(line)}</ul>${conclusion(`${letter}(0)`, working)}`;
}

export function writeWorking(kind: Kind, setup: WalkSetup | GameSetup, working: Working): Markup {
  if ("counts" in setup) return gameWorking(setup, working, kind === "mean");
  return kind === "next-layer"
    ? backwardWorking(setup, working)
    : forwardWorking(setup, working, kind === "path-count");
}
