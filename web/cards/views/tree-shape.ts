/** Which calls of the tree are open, that is, drawn with the calls that they make. */
export interface Shape {
  /** Calls are opened in the order in which they are made, until about this many nodes show. */
  budget: number;
  /**
   * Calls that are open whatever the budget. An id is a path of branches: "0.2.1" is branch 1 of branch 2 of the
   * root. A call shows 13 branches at a time, and "0.13+" shows the root's next ones, from branch 13 on.
   */
  opened: string[];
}

export const INITIAL_SHAPE: Shape = { budget: 36, opened: [] };
export const LARGEST_BUDGET = 1500;
/** The solver lists no more calls than this. */
const MOST_OPENED = 3000;

/*
 * The `open` attribute is the budget, then "_", then a depth-first walk through the opened calls. That is much
 * shorter than a list of ids, each of which repeats its whole path.
 *
 *   0     start at the root          -      go back up
 *   .3    go down branch 3           .13m   show the branches from 13 on
 *
 * So "0_0.0.4--.9" has a budget of 0 and opens 0, 0.0, 0.0.4 and 0.9.
 */
const FORMAT = /^(\d{1,4})_(0(?:\.\d{1,7}m?|-)*)?$/;

/** Reads the `open` attribute. Text that does not fit the format gives `INITIAL_SHAPE`. */
export function readShape(text = ""): Shape {
  const [, budget, walk] = FORMAT.exec(text) ?? [];
  if (budget === undefined) return INITIAL_SHAPE;
  const path = walk ? ["0"] : [];
  const opened = [...path];
  for (const [move, branch = "", more] of walk?.matchAll(/\.(\d+)(m)?|-/g) ?? []) {
    if (opened.length === MOST_OPENED) break;
    if (move === "-") path.pop();
    else opened.push(`${path.join(".")}.${branch}${more ? "+" : ""}`);
    if (move !== "-" && !more) path.push(branch);
  }
  return { budget: Math.min(Number(budget), LARGEST_BUDGET), opened };
}

/** Writes the `open` attribute. An opened call inside a closed one cannot be seen, and is left out. */
export function writeShape({ budget, opened }: Shape): string {
  const children = new Map<string, string[]>();
  for (const id of new Set(opened)) {
    const parent = id.slice(0, Math.max(0, id.lastIndexOf(".")));
    children.set(parent, [...(children.get(parent) ?? []), id]);
  }
  function walkBelow(parent: string): string {
    const moves = (children.get(parent) ?? []).map((id) => {
      const branch = id.slice(parent.length);
      return id.endsWith("+") ? branch.replace("+", "m") : `${branch}${walkBelow(id)}-`;
    });
    return moves.join("");
  }
  return `${budget}_${walkBelow("").replace(/-+$/, "")}`;
}
