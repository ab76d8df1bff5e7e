import { html, nothing, render } from "lit";
import { siteText } from "../messages/index.ts";

/** Opens the site's one dialog, and returns a function that draws its contents again. */
export function openDialog(title: string, contents: (close: () => void) => unknown): () => void {
  const dialog = document.querySelector("dialog") as HTMLDialogElement;
  const close = () => dialog.close();
  const draw = () =>
    render(
      html`<header><h2 id="dialog-title">${title}</h2><button @click=${close}>${siteText.closeDialog()}</button></header>${contents(close)}`,
      dialog,
    );
  draw();
  dialog.addEventListener("close", () => dialog.open || render(nothing, dialog), { once: true });
  dialog.showModal();
  return draw;
}
