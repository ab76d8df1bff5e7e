/** A method's code, as the code panel shows it. Its words are functions, so that the language can change. */
export interface Listing {
  /** "island/forward" stands for web/island/listings/forward.py, .cpp and .js. */
  id: string;
  /** The id of code that it calls, which is shown after it. */
  helper?: string;
  /** A sentence that says what the code works out. */
  title(): string;
  /** A sentence that gives its time and memory. */
  cost(): string;
}
