import { html, nothing } from "lit";
import { siteText } from "../messages/index.ts";
import { folderAddress } from "./snippets.ts";

/** Where the links that Share writes lead: to this copy of Brink, or to one whose address the user gives. */
export class Host {
  private readonly isHosted =
    location.protocol.startsWith("http") && !location.pathname.endsWith("brink-offline.html");
  private readonly ownBase = this.isHosted ? new URL(".", location.href).href : "";
  /** The folder, ending in a slash. Empty for the offline file. */
  base = this.ownBase;

  /** It spells out index.html, because some hosts, such as storage buckets, serve nothing for a folder. */
  get page(): string {
    return this.base ? `${this.base}index.html` : location.href.replace(/[?#].*/, "");
  }

  /** Asks for the address, if others cannot open this copy. */
  render(changed: () => void) {
    if (this.isHosted && !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return nothing;
    const setBase = ({ target }: Event) => {
      this.base = folderAddress((target as HTMLInputElement).value) || this.ownBase;
      changed();
    };
    return html`<label class="host">${siteText.askForHost()}
      <input type="text" placeholder=${siteText.hostPlaceholder()} value=${this.ownBase} @input=${setBase}></label>`;
  }
}
