import { html, nothing } from "lit";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { flagButton } from "../../ui/parts/controls.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { CurveViewBase } from "../../ui/views/curve.ts";
import { curveInputs } from "../model/curve-inputs.ts";
import type { IslandModel } from "../model/island-model.ts";

/** Against the step limit, the curve can also show the wrong answer that counting paths gives. */
export class CurveView extends CurveViewBase<IslandModel> {
  protected inputsOf(problem: IslandProblem) {
    return curveInputs(problem, this.lab.model.question);
  }

  protected inputName(input: string) {
    return islandText.curveInput({ input });
  }

  protected override get countedName() {
    const { options, question } = this.lab.model;
    return options.flag("ratio") ? islandText.ratioSeries(question.terms) : undefined;
  }

  protected override renderOwnTools() {
    return this.curve.latest?.counted ? flagButton(this.lab, "ratio", islandText.showRatio()) : nothing;
  }

  override renderNotes() {
    const { values = [], counted, input } = this.curve.latest ?? {};
    if (!counted || !input) return nothing;
    const last = values.at(-1) ?? 0;
    const stopsEarly = this.countedName !== undefined && counted.length < values.length;
    const notes = sentences(
      last < input.own && islandText.curveCovers({ steps: last }),
      stopsEarly && counted.length > 1 && islandText.ratioCovers({ steps: values[counted.length - 1] ?? 0 }),
      stopsEarly && counted.length <= 1 && islandText.noRatio(),
    );
    return notes ? html`<p class="hint">${notes}</p>` : nothing;
  }
}
