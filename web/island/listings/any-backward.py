def any_backward(start, steps, moves_from, ends_walk, score):
    known = {}

    def value(cell, step):
        if step == steps:
            return score(cell, step)  # @start
        if (cell, step) not in known:
            total = 0
            for to, q in moves_from(cell):
                if ends_walk(to):
                    total += q * score(to, step + 1)  # @water
                else:
                    total += q * value(to, step + 1)  # @land
            known[cell, step] = total
        return known[cell, step]

    return value(start, 0)  # @answer
