/** Puts whole sentences one after another, leaving out those that do not apply. */
export const sentences = (...candidates: (string | false | undefined)[]): string =>
  candidates.filter(Boolean).join(" ");
