// course.js: the site's pages for practice and worksheets.
import translations from "virtual:translations";
import { unsafeCSS } from "lit";
import { addTranslations } from "../../messages/locale.ts";
import { Builder } from "./builder.ts";
import { OwnSheet } from "./own-sheet.ts";
import { Practice } from "./practice.ts";
import styles from "./tools.css?inline";

addTranslations(translations);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, unsafeCSS(styles).styleSheet as CSSStyleSheet];
customElements.define("brink-practice", Practice);
customElements.define("brink-worksheet", Builder);
customElements.define("brink-sheet", OwnSheet);
