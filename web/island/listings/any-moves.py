def any_moves(moves, wrap_x, wrap_y, is_blocked, redraw):
    def moves_from(cell):
        found = []
        for dx, dy, weight in moves:
            x, y = cell[0] + dx, cell[1] + dy
            if wrap_x:
                x %= wrap_x
            if wrap_y:
                y %= wrap_y
            if not is_blocked(x, y):
                found.append(((x, y), weight))
            elif not redraw:
                found.append((cell, weight))
        total = sum(weight for to, weight in found)
        if total == 0:
            return [(cell, 1)]
        return [(to, weight / total) for to, weight in found]

    return moves_from
