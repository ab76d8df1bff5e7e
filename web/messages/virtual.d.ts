// Made by web/build/catalogue.mjs.
declare module "virtual:translations" {
  /** The sections that this script carries for itself, by language. */
  const translations: Record<string, import("./locale.ts").Translation>;
  export default translations;
}

declare module "virtual:languages" {
  /** Each language's name for itself, by its code. */
  const names: Record<string, string>;
  export default names;
}
