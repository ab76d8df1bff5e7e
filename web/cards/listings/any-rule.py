def any_rule(counts, hand, a, b, put_back, ace_high, hit_soft, score):
    known = {}

    def value(s, ace, drawn, left):
        soft = ace and s + ace_high - 1 < b
        end = s + ace_high - 1 if soft else s
        line = a + 1 if soft and hit_soft else a
        if end >= line or sum(left) == 0:
            return score(end, drawn)  # @stop
        key = s, ace, drawn, left
        if key in known:
            return known[key]  # @remembered
        total = 0
        for v, count in enumerate(left):
            if count == 0:
                continue
            rest = list(left)
            if not put_back:
                rest[v] -= 1
            total += count * value(s + v, ace or v == 1, drawn + 1, tuple(rest))  # @draw
        known[key] = total / sum(left)
        return known[key]

    return value(sum(hand), 1 in hand, 0, tuple(counts))
