import { Guess } from "../ui/model/guess.ts";

/** Guesses are kept in memory too, so that Back still finds them in a browser that refuses session storage. */
const guesses = new Map<string, Guess>();

const storageKey = (name: string) => `brink guess: ${name}`;

function restore(guess: Guess, stored: Partial<Guess>) {
  const { text, tries, verdict, outcome } = stored;
  if (typeof text !== "string" || typeof tries !== "number") return;
  Object.assign(guess, { text, tries, verdict, outcome });
}

/** The guess at a lesson's question, as it was left in this tab. */
export function keptGuess(name: string): Guess {
  const known = guesses.get(name);
  if (known) return known;
  const guess = new Guess();
  guesses.set(name, guess);
  try {
    restore(guess, JSON.parse(sessionStorage.getItem(storageKey(name)) ?? "{}"));
  } catch {
    // A sandboxed frame has no storage, so the question starts afresh.
  }
  return guess;
}

/** Stores a guess, so that it survives Reload. */
export function keepGuess(name: string, { text, tries, verdict, outcome }: Guess) {
  try {
    sessionStorage.setItem(storageKey(name), JSON.stringify({ text, tries, verdict, outcome }));
  } catch {
    // Without storage the guess lasts as long as the page.
  }
}
