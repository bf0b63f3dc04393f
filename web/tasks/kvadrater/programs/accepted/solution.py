# Can the square from (row, column) grow by one more row and column?
def can_grow(is_free, row, column, size):
    for i in range(size + 1):
        if not is_free[row + size][column + i] or not is_free[row + i][column + size]:
            return False
    return True


def main():
    rows, columns, move_count = map(int, input().split())

    # The free cells, with a border of taken cells all round.
    is_free = [[False] * (columns + 2) for r in range(rows + 2)]
    for r in range(1, rows + 1):
        for c in range(1, columns + 1):
            is_free[r][c] = True

    # Play the moves. Each takes the largest square that fits.
    for move in range(move_count):
        row, column = map(int, input().split())
        size = 0
        while can_grow(is_free, row, column, size):
            size += 1
        for r in range(row, row + size):
            for c in range(column, column + size):
                is_free[r][c] = False

    # side[r][c] is the side of the square that a move on (r, c) would give.
    side = [[0] * (columns + 2) for r in range(rows + 2)]
    best, best_row, best_column = 0, 0, 0
    # Start at the top right, as a cell needs those above it and to its right.
    for r in range(rows, 0, -1):
        for c in range(columns, 0, -1):
            if is_free[r][c]:
                side[r][c] = 1 + min(side[r + 1][c], side[r][c + 1], side[r + 1][c + 1])
                # A later cell is lower or further left, so it wins a tie.
                if side[r][c] >= best:
                    best, best_row, best_column = side[r][c], r, c

    if best == 0:
        print("game over")
    else:
        print(best_row, best_column, best)


main()
