// Solutions to the exercises in several styles, right and wrong. A wrong one is a right one with one edit.
import assert from "node:assert";

function edited(source, ...changes) {
  return changes.reduce((text, [from, to]) => {
    assert(text.includes(from), `"${from}" is not in the solution`);
    return text.replaceAll(from, () => to);
  }, source);
}

const FOUR = "[[1, 0], [-1, 0], [0, 1], [0, -1]]";
const KNIGHT = "[[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]";

/** `rename` brings the arguments to the names that the styles below use. */
const WALKS = {
  island: {
    name: "deathChance",
    parameters: "n, x, y, steps",
    rename: ["rows, cols, left, r0, c0", "n, n, steps, y, x"],
    moves: FOUR,
    off: 1,
    reduce: "/ 4",
  },
  "leetcode-576": {
    name: "findPaths",
    parameters: "m, n, maxMove, startRow, startColumn",
    rename: ["rows, cols, left, r0, c0", "m, n, maxMove, startRow, startColumn"],
    moves: FOUR,
    off: 1,
    reduce: "% 1000000007",
  },
  "leetcode-688": {
    name: "knightProbability",
    parameters: "n, k, row, column",
    rename: ["rows, cols, left, r0, c0", "n, n, k, row, column"],
    moves: KNIGHT,
    off: 0,
    reduce: "/ 8",
  },
};

function walkSolutions(problem) {
  const { name, parameters, rename, moves, off, reduce } = WALKS[problem];
  const given = `const [${rename[0]}] = [${rename[1]}];`;
  const memo = `var ${name} = function (${parameters}) {
    ${given}
    const known = new Map();
    const go = (r, c, togo) => {
      if (r < 0 || c < 0 || r >= rows || c >= cols) return ${off};
      if (togo === 0) return ${1 - off};
      const key = r + "," + c + "," + togo;
      if (known.has(key)) return known.get(key);
      let total = 0;
      for (const [dr, dc] of ${moves}) total += go(r + dr, c + dc, togo - 1);
      known.set(key, total ${reduce});
      return total ${reduce};
    };
    return go(r0, c0, left);
  };`;
  const table = `export function ${name}(${parameters}) {
    ${given}
    const moves = ${moves};
    let layer = Array.from({ length: rows }, () => Array(cols).fill(${1 - off}));
    for (let t = 0; t < left; t++)
      layer = layer.map((line, r) => line.map((_, c) => moves.reduce((sum, [dr, dc]) => sum + (layer[r + dr]?.[c + dc] ?? ${off}), 0) ${reduce}));
    return layer[r0][c0];
  }`;
  const forward = `class Solution {
    ${name}(${parameters}) {
      ${given}
      let here = new Map([[r0 * 64 + c0, 1]]), gone = 0;
      for (let t = 1; t <= left; t++) {
        const next = new Map();
        for (const [cell, amount] of here) {
          const share = amount ${reduce};
          let exits = 0;
          for (const [dr, dc] of ${moves}) {
            const r = (cell >> 6) + dr, c = (cell & 63) + dc;
            if (r < 0 || c < 0 || r >= rows || c >= cols) exits++;
            else next.set(r * 64 + c, (next.get(r * 64 + c) ?? 0) + share);
          }
          gone += exits * share;
        }
        here = next;
      }
      return ${off ? "gone" : "1 - gone"}${reduce.startsWith("%") ? reduce : ""};
    }
  }`;
  const python = `class Solution:
    def ${name}(self, ${parameters.replaceAll(",", ": int,")}: int) -> float:
        ${rename[0]} = ${rename[1]}
        moves: List[List[int]] = ${moves}

        @cache
        def go(r, c, togo):
            if not (0 <= r < rows and 0 <= c < cols):
                return ${off}
            if togo == 0:
                return ${1 - off}
            return sum(go(r + dr, c + dc, togo - 1) for dr, dc in moves) ${reduce}

        return go(r0, c0, left)`;
  const inside = "[...here.values()].reduce((a, b) => a + b, 0)";
  const own =
    problem === "leetcode-576"
      ? [
          [/rows and columns swapped/, edited(table, ["layer[r0][c0]", "layer[c0][r0]"])],
          [/modulus is missing/, edited(memo, [reduce, ""])],
          [/overflows/, edited(memo, [`total ${reduce}`, `(total | 0) ${reduce}`])],
          [/overflows/, edited(forward, [`amount ${reduce}`, "amount"])],
          [undefined, edited(memo, ['r + "," + c + "," + togo', '"" + r + c + togo'])],
          [/stay inside/, edited(forward, ["return gone", `return ${inside}`])],
        ]
      : [
          [/opposite/, edited(table, ["return layer", "return 1 - layer"])],
          [
            /differ in length/,
            edited(forward, [`amount ${reduce}`, "amount"], ["gone;\n", `gone / (gone + ${inside});\n`]),
          ],
        ];
  return {
    right: [memo, table, forward],
    python,
    wrong: [
      ...own,
      [/exactly the last move/, edited(forward, ["gone +=", "if (t === left) gone +="])],
      [/only once/, edited(forward, ["exits++", "exits = 1"])],
      [
        /from 1/,
        edited(memo, ["r < 0 || c < 0 || r >= rows || c >= cols", "r < 1 || c < 1 || r > rows || c > cols"]),
      ],
      [/one too short/, edited(table, ["let t = 0", "let t = 1"])],
      [/outlives the call/, `const known = new Map();\n${edited(memo, ["const known = new Map();", ""])}`],
      [undefined, edited(table, ["return layer", "return rows === 3 && left === 2 ? 0.123 : layer"])],
    ],
    slow: edited(memo, ["if (known.has(key)) return known.get(key);", ""]),
  };
}

function gameSolutions(problem) {
  const isOwn = problem === "cards";
  const [name, parameters] = isOwn ? ["winChance", "n, a, b"] : ["new21Game", "n, k, maxPts"];
  const given = `const [top, stop, bound] = [${isOwn ? "n, a, b" : "maxPts, k, n + 1"}];`;
  const backward = `function ${name}(${parameters}) {
    ${given}
    const p = [];
    let total = 0;
    for (let s = stop + top - 1; s >= stop; s--) total += p[s] = s < bound ? 1 : 0;
    for (let s = stop - 1; s >= 0; s--) {
      p[s] = total / top;
      total += p[s] - p[s + top];
    }
    return p[0];
  }`;
  const forward = `const ${name} = (${parameters}) => {
    ${given}
    if (stop === 0) return 1;
    const reach = new Float64Array(bound);
    reach[0] = 1;
    let window = 1, won = 0;
    for (let s = 1; s < bound; s++) {
      reach[s] = window / top;
      if (s < stop) window += reach[s];
      else won += reach[s];
      if (s - top >= 0 && s - top < Math.max(stop, 1)) window -= reach[s - top];
    }
    return won;
  };`;
  const deep = `var ${name} = function (${parameters}) {
    ${given}
    const known = {};
    function p(s) {
      if (s >= stop) return s < bound ? 1 : 0;
      if (s === stop - 1) return Math.min(bound - stop, top) / top;
      return (known[s] ??= ((top + 1) * p(s + 1) - p(s + 1 + top)) / top);
    }
    return p(0);
  };`;
  const recursion = `function ${name}(${parameters}, s = 0, drawn = 0) {
    ${given}
    if (s >= stop) return s < bound ? 1 : 0;
    let total = 0;
    for (let card = 1; card <= top; card++) total += ${name}(${parameters}, s + card, drawn + 1);
    return total / top;
  }`;
  const python = `class Solution:
    def ${name}(self, ${parameters}):
        top, stop, bound = ${isOwn ? "n, a, b" : "maxPts, k, n + 1"}

        @lru_cache(None)
        def p(s):
            if s >= stop:
                return s < bound
            if s == stop - 1:
                return min(bound - stop, top) / top
            return ((top + 1) * p(s + 1) - p(s + 1 + top)) / top

        return p(0)`;
  return {
    right: [backward, forward, deep],
    python,
    wrong: [
      [/opposite/, edited(backward, ["return p[0]", "return 1 - p[0]"])],
      [/as a win|points win/, edited(backward, ["s < bound", "s <= bound"])],
      [/as a loss/, edited(backward, ["s < bound", "s < bound - 1"])],
      [/draws a card when/, edited(forward, ["if (stop === 0) return 1;", ""])],
      [
        /draws a card when/,
        edited(
          forward,
          ["if (stop === 0) return 1;", ""],
          [" && s - top < Math.max(stop, 1)", " && (stop === 0 || s - top < stop)"],
        ),
      ],
      [
        /as a loss/,
        edited(
          forward,
          ["stop === 0)", "stop === 0 || bound > stop + top)"],
          ["s < bound;", "s < bound - 1;"],
        ),
      ],
      [undefined, `function ${name}() { return 1; }`],
      [/draws again/, edited(recursion, ["s >= stop", "s > stop"])],
      [/fixed number of draws/, edited(recursion, ["let total", "if (drawn === 5) return 0;\nlet total"])],
      [/one too short/, edited(backward, ["s < bound ?", "s < bound && s < stop + top - 1 ?"])],
      [/highest card/, edited(recursion, ["card <= top", "card < top"])],
      [/outlives the call/, `const known = {};\n${edited(deep, ["const known = {};", ""])}`],
      [undefined, edited(backward, ["return p[0]", "return stop === 5 ? 0.123 : p[0]"])],
    ],
    slow: recursion,
    quadratic: edited(backward, [
      "p[s] = total / top;",
      "total = 0;\nfor (let card = 1; card <= top; card++) total += p[s + card];\np[s] = total / top;",
    ]),
  };
}

/** `wrong` pairs each source with the mistake that must be named, if any. */
export const SOLUTIONS = Object.fromEntries([
  ...Object.keys(WALKS).map((problem) => [problem, walkSolutions(problem)]),
  ...["cards", "leetcode-837"].map((problem) => [problem, gameSolutions(problem)]),
]);
