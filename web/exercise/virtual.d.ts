// Made by web/build/exercise.mjs.
declare module "virtual:workers" {
  const sources: Record<"javascript" | "python", string>;
  export default sources;
}

declare module "virtual:quickjs-wasm" {
  const base64: string;
  export default base64;
}

declare module "virtual:pyodide-bytes" {
  /** The size of the files that Pyodide fetches. */
  const bytes: number;
  export default bytes;
}
