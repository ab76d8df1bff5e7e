export function anyBackward(
  start,
  steps,
  movesFrom,
  endsWalk,
  score,
) {
  const known = new Map();
  function value(cell, step) {
    if (step === steps) return score(cell, step); // @start
    const key = `${cell} ${step}`;
    if (known.has(key)) return known.get(key);
    let total = 0;
    for (const [to, q] of movesFrom(cell)) {
      if (endsWalk(to))
        total += q * score(to, step + 1); // @water
      else total += q * value(to, step + 1); // @land
    }
    known.set(key, total);
    return total;
  }
  return value(start, 0); // @answer
}
