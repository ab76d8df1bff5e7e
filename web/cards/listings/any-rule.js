export function anyRule(
  counts,
  hand,
  a,
  b,
  putBack,
  aceHigh,
  hitSoft,
  score,
) {
  const known = new Map();
  const sum = (list) => list.reduce((x, y) => x + y, 0);
  function value(s, ace, drawn, left) {
    const soft = ace && s + aceHigh - 1 < b;
    const end = soft ? s + aceHigh - 1 : s;
    const line = soft && hitSoft ? a + 1 : a;
    if (end >= line || sum(left) === 0)
      return score(end, drawn); // @stop
    const key = `${s} ${ace} ${drawn} ${left}`;
    if (known.has(key)) return known.get(key); // @remembered
    let total = 0;
    left.forEach((count, v) => {
      if (count === 0) return;
      const rest = putBack
        ? left
        : left.with(v, count - 1);
      total +=
        count *
        value(s + v, ace || v === 1, drawn + 1, rest); // @draw
    });
    known.set(key, total / sum(left));
    return known.get(key);
  }
  return value(sum(hand), hand.includes(1), 0, counts);
}
