def any_forward(start, steps, moves_from, ends_walk, score):
    chance = {start: 1.0}  # @start
    total = 0
    for step in range(1, steps + 1):
        after = {}
        for cell, p in chance.items():
            for to, q in moves_from(cell):
                if ends_walk(to):
                    total += p * q * score(to, step)  # @water
                else:
                    after[to] = after.get(to, 0) + p * q  # @land
        chance = after
    for cell, p in chance.items():
        total += p * score(cell, steps)
    return total  # @answer
