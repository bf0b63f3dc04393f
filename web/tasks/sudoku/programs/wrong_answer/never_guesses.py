# Only fills cells that have one candidate, and gives up when there are none.
grid = [list(map(int, input().split())) for _ in range(9)]


def candidates(r, c):
    column = [row[c] for row in grid]
    box = [grid[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
    return set(range(1, 10)).difference(grid[r], column, box)


for _ in range(81):
    for r in range(9):
        for c in range(9):
            if grid[r][c] == 0 and len(candidates(r, c)) == 1:
                grid[r][c] = candidates(r, c).pop()
for row in grid:
    print(*row)
