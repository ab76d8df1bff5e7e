// The solvers as a careful programmer would write them in JavaScript: typed arrays, a padded grid,
// and one small function for each layer so that the engine optimises it.

/** The island inside a border of sea, with the position of each land cell. */
function padded({ map, size = map.length, x, y }, border) {
  const pitch = size + 2 * border;
  const at = (column, row) => (row + border) * pitch + column + border;
  const land = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (map === undefined || map[row][column] === ".") land.push(at(column, row));
    }
  }
  return { size, pitch, border, land: Int32Array.from(land), start: at(x, y) };
}

function averageRows(source, target, grid) {
  const size = grid.size | 0;
  const pitch = grid.pitch | 0;
  for (let row = 1; row <= size; row++) {
    const stop = row * pitch + size;
    for (let at = row * pitch + 1; at <= stop; at++) {
      target[at] = (source[at - 1] + source[at + 1] + (source[at - pitch] + source[at + pitch])) * 0.25;
    }
  }
}

function averageLand(source, target, { land, pitch }) {
  for (let cell = 0; cell < land.length; cell++) {
    const at = land[cell];
    target[at] = (source[at - 1] + source[at + 1] + (source[at - pitch] + source[at + pitch])) * 0.25;
  }
}

/** Four weighted neighbours, written out: up, left, right, down. */
function weighRows(source, target, { size, pitch }, _offsets, [up, left, right, down]) {
  for (let first = pitch + 1; first <= size * pitch + 1; first += pitch) {
    for (let at = first, stop = first + size; at < stop; at++) {
      target[at] =
        up * source[at - pitch] + left * source[at - 1] + right * source[at + 1] + down * source[at + pitch];
    }
  }
}

/** Eight equal moves, written out. */
function averageEight(source, target, { size, pitch, border }, [a, b, c, d, e, f, g, h]) {
  for (let row = border; row < size + border; row++) {
    for (let at = row * pitch + border, stop = at + size; at < stop; at++) {
      const half = source[at + a] + source[at + b] + (source[at + c] + source[at + d]);
      target[at] = (half + (source[at + e] + source[at + f] + (source[at + g] + source[at + h]))) * 0.125;
    }
  }
}

/** Runs the layer function that suits `problem` for all its steps, and returns the last layer. */
function sweep(problem, grid, first, direction) {
  const { moves = [], map, steps } = problem;
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  const ordered = direction > 0 ? moves : moves.toReversed();
  const offsets = ordered.map(({ dx, dy }) => direction * (dy * grid.pitch + dx));
  const chances = ordered.map(({ weight }) => weight / total);
  const layer = { 0: map ? averageLand : averageRows, 4: weighRows, 8: averageEight }[moves.length];
  let [source, target] = [first, first.slice()];
  for (let step = 0; step < steps; step++) {
    layer(source, target, grid, offsets, chances);
    [source, target] = [target, source];
  }
  return source;
}

const gridOf = (problem) => padded(problem, problem.moves?.length === 8 ? 2 : 1);

/**
 * `backward` with a wall or a wrap at the top and bottom. Before each layer, the row beyond each is set so that the
 * plain average gives the right value.
 */
export function backwardWithEdges(problem) {
  const grid = padded(problem, 1);
  const { size, pitch } = grid;
  let source = new Float64Array(pitch * pitch).fill(1);
  for (const at of grid.land) source[at] = 0;
  let target = source.slice();
  function fillBeyond(beyond, inside, further, opposite) {
    for (let column = 1; column <= size; column++) {
      const at = inside * pitch + column;
      let value = source[at];
      if (problem.edge.top === "wrap") value = source[opposite * pitch + column];
      else if (problem.blocked === "redraw")
        value = (source[at - 1] + source[at + 1] + source[further * pitch + column]) / 3;
      source[beyond * pitch + column] = value;
    }
  }
  for (let step = 0; step < problem.steps; step++) {
    fillBeyond(0, 1, 2, size);
    fillBeyond(size + 1, size, size - 1, 1);
    averageRows(source, target, grid);
    [source, target] = [target, source];
  }
  return source[grid.start];
}

/** The chance of death, from the risk of every start. */
export function backward(problem) {
  const grid = gridOf(problem);
  const risks = new Float64Array(grid.pitch ** 2).fill(1);
  for (const at of grid.land) risks[at] = 0;
  return sweep(problem, grid, risks, 1)[grid.start];
}

/** The chance of death, from what is left on land. */
export function forward(problem) {
  const grid = gridOf(problem);
  const chances = new Float64Array(grid.pitch ** 2);
  chances[grid.start] = 1;
  return 1 - sweep(problem, grid, chances, -1).reduce((sum, chance) => sum + chance);
}

const ACROSS = Int32Array.of(0, -1, 1, 0);
const DOWN = Int32Array.of(-1, 0, 0, 1);

function drowns(size, x, y, steps) {
  for (let left = steps; left > 0; left--) {
    const move = (4 * Math.random()) | 0;
    x += ACROSS[move];
    y += DOWN[move];
    if (x < 0 || x >= size || y < 0 || y >= size) return true;
  }
  return false;
}

/** The share of `trials` walks on a square that end in the sea. */
export function simulate({ size, x, y, steps }, trials) {
  let deaths = 0;
  for (let trial = 0; trial < trials; trial++) if (drowns(size, x, y, steps)) deaths++;
  return deaths / trials;
}

/** The chance of winning with cards 1..n, in lowest terms: the window recurrence times n^distance. */
export function cardFraction({ n, a, b }) {
  const cards = BigInt(n);
  const windowPower = cards ** cards;
  const scaled = [0n, BigInt(Math.min(b - a, n))];
  let denominator = cards;
  for (let distance = 2; distance <= a; distance++) {
    const leaving = distance - 1 - n;
    const stopped = a - leaving < b ? denominator : 0n;
    scaled.push(
      (cards + 1n) * scaled[distance - 1] - (leaving > 0 ? windowPower * scaled[leaving] : stopped),
    );
    denominator *= cards;
  }
  let [common, rest] = [denominator, scaled[a]];
  while (rest > 0n) [common, rest] = [rest, common % rest];
  return { numerator: scaled[a] / common, denominator: denominator / common };
}
