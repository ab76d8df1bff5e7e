import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";

/** Copies `text`. If the clipboard is blocked, selects the element `sourceId` for the reader to copy. */
export function copyButton(text: () => string, sourceId: string) {
  async function copy({ currentTarget }: Event) {
    const button = currentTarget as HTMLElement;
    const outcome = button.querySelector("span") as HTMLElement;
    // By the time that the clipboard refuses, the button may have left the page.
    const root = button.getRootNode() as ParentNode;
    try {
      await navigator.clipboard.writeText(text());
      outcome.textContent = " ✓";
    } catch {
      const source = root.querySelector(`#${sourceId}`);
      if (source instanceof HTMLTextAreaElement) source.select();
      else if (source) getSelection()?.selectAllChildren(source);
      outcome.textContent = ` ${labText.copyBlocked()}`;
    }
    setTimeout(() => outcome.replaceChildren(), 4000);
  }
  return html`<button @click=${copy}>${labText.copy()}<span role="status"></span></button>`;
}

/** A Copy button with its text in a box, because a host page can silently block both downloads and the clipboard. */
export const copyableText = (id: string, label: string, text: string, extra: unknown = nothing) =>
  html`<div class="field tall">
    <label for=${id}>${label}</label>
    <span class="actions">${copyButton(() => text, id)}${extra}</span>
    <textarea id=${id} readonly rows="2" .value=${text}></textarea>
  </div>`;

export function saveFile(name: string, contents: Blob) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
