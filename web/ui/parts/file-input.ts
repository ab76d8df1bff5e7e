import { html } from "lit";
import { labText } from "../../messages/index.ts";
import { LONGEST_TEXT } from "../text/rows.ts";

/** A longer file is cut just past the limit on text, so that it is refused without being read whole. */
const textOfFile = (file: File) => file.slice(0, 3 * LONGEST_TEXT + 3).text();

export function allowFileDrop(event: DragEvent) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** Handles a drop by passing the file's text to `take`. Dragged text is left to the browser. */
export const fileDrop = (take: (text: string) => void) => async (event: DragEvent) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  take(await textOfFile(file));
};

/** The same for a keyboard or a phone, which cannot drop. */
export function fileButton(field: string, take: (text: string) => void) {
  async function read({ target }: Event) {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) take(await textOfFile(input.files[0]));
    input.value = "";
  }
  const choose = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button aria-label=${labText.openFileFor({ field })} @click=${choose}>${labText.openFile()}</button><input type="file" hidden @change=${read}>`;
}
