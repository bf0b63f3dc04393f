# Backtracking that always fills the cell with the fewest candidates.
grid = [list(map(int, input().split())) for _ in range(9)]


def candidates(r, c):
    column = [row[c] for row in grid]
    box = [grid[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
    return set(range(1, 10)).difference(grid[r], column, box)


def solve():
    empty = [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]
    if not empty:
        return True
    r, c = min(empty, key=lambda cell: len(candidates(*cell)))
    for digit in candidates(r, c):
        grid[r][c] = digit
        if solve():
            return True
    grid[r][c] = 0
    return False


solve()
for row in grid:
    print(*row)
