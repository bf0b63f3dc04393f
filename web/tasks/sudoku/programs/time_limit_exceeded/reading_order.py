# Backtracks in reading order, which takes many millions of steps when the top rows are bare.
grid = [list(map(int, input().split())) for _ in range(9)]


def candidates(r, c):
    column = [row[c] for row in grid]
    box = [grid[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
    return set(range(1, 10)).difference(grid[r], column, box)


def solve(cell):
    if cell == 81:
        return True
    r, c = divmod(cell, 9)
    if grid[r][c] != 0:
        return solve(cell + 1)
    for digit in sorted(candidates(r, c)):
        grid[r][c] = digit
        if solve(cell + 1):
            return True
    grid[r][c] = 0
    return False


solve(0)
for row in grid:
    print(*row)
