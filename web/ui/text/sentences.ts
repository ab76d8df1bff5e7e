/** Puts whole sentences one after another, leaving out those that do not apply. Chinese has no space between them. */
export const sentences = (...candidates: (string | false | undefined)[]): string =>
  candidates
    .filter(Boolean)
    .join(" ")
    .replace(/(?<=[。？！]) /g, "");
