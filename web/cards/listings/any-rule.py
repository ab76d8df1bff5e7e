def any_rule(counts, a, put_back, score):
    known = {}

    def value(s, drawn, left):
        if s >= a or sum(left) == 0:
            return score(s, drawn)  # @stop
        if (s, drawn, left) in known:
            return known[s, drawn, left]  # @remembered
        total = 0
        for i, count in enumerate(left):
            if count == 0:
                continue
            rest = list(left)
            if not put_back:
                rest[i] -= 1
            total += count * value(s + i + 1, drawn + 1, tuple(rest))  # @draw
        known[s, drawn, left] = total / sum(left)
        return known[s, drawn, left]

    return value(0, 0, tuple(counts))
