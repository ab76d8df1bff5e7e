import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { findIdleAces } from "../model/idle-aces.ts";

/** Warns that "1 or 11" has no effect. It sits outside the folded More section, since a link can set that too. */
export function renderAceNotice(lab: Lab<CardsModel>) {
  const { problem, error } = lab.model;
  const idle = problem && !error ? findIdleAces(problem) : undefined;
  if (!idle) return nothing;
  const { message, changes } = idle;
  const canChange = changes && !Object.keys(changes).some((name) => lab.isLocked(name));
  function accept({ currentTarget }: Event) {
    // The edit removes this button, so the keyboard focus is first moved to More.
    (currentTarget as Element).closest(".field-notice")?.parentElement?.querySelector("summary")?.focus();
    lab.edit(changes ?? {});
  }
  return html`<div class="field-notice" role="status">
    <p>${message}</p>
    ${canChange ? html`<button @click=${accept}>${cardsText.treatElevenAsAce()}</button>` : nothing}
  </div>`;
}
