import { BrinkCards } from "../cards/element.ts";
import { BrinkIsland } from "../island/element.ts";

export function defineLabs() {
  customElements.define("brink-island", BrinkIsland);
  customElements.define("brink-cards", BrinkCards);
}
