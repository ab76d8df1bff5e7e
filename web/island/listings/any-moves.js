export function anyMoves(
  moves,
  wrapX,
  wrapY,
  isBlocked,
  redraw,
) {
  const wrap = (x, n) => (n ? ((x % n) + n) % n : x);
  return function movesFrom(cell) {
    const found = [];
    for (const [dx, dy, weight] of moves) {
      const x = wrap(cell[0] + dx, wrapX);
      const y = wrap(cell[1] + dy, wrapY);
      if (!isBlocked(x, y))
        found.push([[x, y], weight]);
      else if (!redraw) found.push([cell, weight]);
    }
    let total = 0;
    for (const [, weight] of found) total += weight;
    if (total === 0) return [[cell, 1]];
    return found.map(([to, weight]) => [
      to,
      weight / total,
    ]);
  };
}
