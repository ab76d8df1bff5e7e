import { html, nothing } from "lit";
import { siteText } from "../../messages/index.ts";
import { copyableText, saveFile } from "../../ui/parts/copy-and-save.ts";
import { openDialog } from "../dialog.ts";
import { Host } from "../host.ts";
import { LONGEST_LINK } from "../link.ts";
import { writeSavedFile } from "../saved-file.ts";
import type { Lecture } from "./lecture.ts";
import { packLecture, writeFragment } from "./link.ts";

/** Gives the whole set as one link and as one file. */
export function openSlidesShare(lecture: Lecture) {
  const host = new Host();
  const fragment = packLecture(lecture) && writeFragment(lecture);
  const name =
    lecture.title
      .match(/[\p{L}\d]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "slides";
  const save = () =>
    saveFile(`${name}.brink.json`, new Blob([writeSavedFile(lecture)], { type: "application/json" }));
  const redraw = openDialog(siteText.shareSlides(), () => {
    const link = host.page + fragment;
    const warning = html`<p class="hint">${siteText.longSlidesLink({ length: link.length, limit: LONGEST_LINK })}</p>`;
    return html`${host.render(() => redraw())}
      ${fragment ? html`${copyableText("link", siteText.shareLink(), link)}${link.length > LONGEST_LINK ? warning : nothing}` : html`<p class="message">${siteText.slidesTooLargeForLink()}</p>`}
      <div class="field tall"><span>${siteText.shareFile()}</span><button @click=${save}>${siteText.saveFile()}</button></div>`;
  });
}
