import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { whole } from "../../ui/text/format.ts";
import { CurveViewBase } from "../../ui/views/curve.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { curveInputs } from "../model/curve-inputs.ts";

export class CurveView extends CurveViewBase<CardsModel> {
  protected inputsOf(problem: CardsProblem) {
    return curveInputs(problem, this.lab.model.question, () => this.lab.model.letters);
  }

  protected inputName(input: string) {
    return cardsText.curveInput({ ...this.lab.model.letters, input });
  }

  /** Says so when the problem's own `a` is not on the chart. */
  override renderNotes() {
    const { values = [], input } = this.curve.latest ?? {};
    if (input?.name !== "a") return nothing;
    const a = input.own;
    const equation = `${this.lab.model.letters.a} = ${whole(a)}`;
    if (a > (values.at(-1) ?? 0)) return html`<p class="hint">${cardsText.aIsRightOfChart({ equation })}</p>`;
    return a < (values[0] ?? 0)
      ? html`<p class="hint">${cardsText.aIsLeftOfChart({ equation })}</p>`
      : nothing;
  }
}
