import { html, nothing } from "lit";

/** Copies `text`. Where the clipboard is out of reach, selects the element with the given id instead. */
export function copyButton(text: () => string, sourceId: string) {
  async function copy({ currentTarget }: Event) {
    const button = currentTarget as HTMLElement;
    const outcome = button.querySelector("span") as HTMLElement;
    try {
      await navigator.clipboard.writeText(text());
      outcome.textContent = " ✓";
    } catch {
      const source = (button.getRootNode() as Document | ShadowRoot).getElementById(sourceId);
      if (source instanceof HTMLTextAreaElement) source.select();
      else if (source) getSelection()?.selectAllChildren(source);
      outcome.textContent = ": selected, press Ctrl+C";
    }
    setTimeout(() => outcome.replaceChildren(), 4000);
  }
  return html`<button @click=${copy}>Copy<span role="status"></span></button>`;
}

/** The text is always on show, since a host can block downloads and the clipboard without a sign. */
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
