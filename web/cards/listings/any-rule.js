export function anyRule(counts, a, putBack, score) {
  const known = new Map();
  function value(s, drawn, left) {
    const size = left.reduce(
      (sum, count) => sum + count,
    );
    if (s >= a || size === 0) return score(s, drawn); // @stop
    const key = `${s} ${drawn} ${left}`;
    if (known.has(key)) return known.get(key); // @remembered
    let total = 0;
    left.forEach((count, i) => {
      if (count === 0) return;
      const rest = putBack
        ? left
        : left.with(i, count - 1);
      total +=
        count * value(s + i + 1, drawn + 1, rest); // @draw
    });
    known.set(key, total / size);
    return total / size;
  }
  return value(0, 0, counts);
}
