export function anyForward(
  start,
  steps,
  movesFrom,
  endsWalk,
  score,
) {
  let chance = [[start, 1]]; // @start
  let total = 0;
  for (let step = 1; step <= steps; step++) {
    const after = new Map();
    for (const [cell, p] of chance) {
      for (const [to, q] of movesFrom(cell)) {
        const [, held = 0] = after.get(`${to}`) ?? [];
        if (endsWalk(to))
          total += p * q * score(to, step); // @water
        else after.set(`${to}`, [to, held + p * q]); // @land
      }
    }
    chance = [...after.values()];
  }
  for (const [cell, p] of chance)
    total += p * score(cell, steps);
  return total; // @answer
}
