import translations from "virtual:translations";
import { addTranslations } from "../messages/locale.ts";
import { ExerciseElement } from "./element.ts";

addTranslations(translations);
customElements.define("brink-exercise", ExerciseElement);
