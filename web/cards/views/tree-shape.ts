/** Which calls are open: the first that fit a budget, and those chosen by hand. */
export interface Shape {
  budget: number;
  /** Ids such as "0.2.1". One that ends in "+" shows the later cards of a long list. */
  opened: string[];
}

export const OPENING: Shape = { budget: 36, opened: [] };
export const LARGEST_BUDGET = 1500;
/** The solver lists no more calls than this. */
const MOST_OPENED = 3000;

/*
 * The `open` attribute is the budget, "_", and a walk through the opened calls, which stays short where a list of
 * ids would repeat every path. "0" is the root, ".3" goes down its branch 3, "-" goes back up, and ".13m" shows
 * the cards from branch 13 on. So "0_0.0.4--.9" opens 0, 0.0, 0.0.4 and 0.9.
 */
const FORMAT = /^(\d{1,4})_(0(?:\.\d{1,7}m?|-)*)?$/;

/** Text that is not a shape gives the opening one. */
export function readShape(text = ""): Shape {
  const [, budget, walk] = FORMAT.exec(text) ?? [];
  if (budget === undefined) return OPENING;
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

/** Calls under a closed one are left out. */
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
