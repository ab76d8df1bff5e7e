// Made by web/build/listings.mjs.
declare module "virtual:listings" {
  interface Line {
    /** Text, with its kind of token if it is coloured. */
    tokens: [text: string, kind?: string][];
    marks: string[];
  }
  /** The lines of each listing, by its id and then by language. */
  const listings: Record<string, Record<"python" | "cpp" | "javascript", Line[]>>;
  export default listings;
}
