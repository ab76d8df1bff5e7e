import { html, nothing } from "lit";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { findIdleAces } from "../model/idle-aces.ts";

/** Shown outside More, because a link can ask for soft aces that have no effect. */
export function renderAceNotice(lab: Lab<CardsModel>) {
  const { problem, error } = lab.model;
  const idle = problem && !error ? findIdleAces(problem) : undefined;
  if (!idle) return nothing;
  const { message, changes } = idle;
  const canChange = changes && !Object.keys(changes).some((name) => lab.isLocked(name));
  function accept({ currentTarget }: Event) {
    // The button is about to go, and would take the focus with it.
    (currentTarget as Element).closest(".field-notice")?.parentElement?.querySelector("summary")?.focus();
    lab.edit(changes ?? {});
  }
  return html`<div class="field-notice" role="status">
    <p>${message}</p>
    ${canChange ? html`<button @click=${accept}>Treat 11 as the ace</button>` : nothing}
  </div>`;
}
