# Tries the digits in reading order, and prints the first completion that it finds.
grid = [list(map(int, input().split())) for row in range(9)]


def fits(row, column, digit):
    top, left = row - row % 3, column - column % 3
    in_row = any(grid[row][i] == digit for i in range(9))
    in_column = any(grid[i][column] == digit for i in range(9))
    return not (in_row or in_column or any(grid[top + r][left + c] == digit for r in range(3) for c in range(3)))


def solve(cell):
    if cell == 81:
        for line in grid:
            print(*line)
        return True
    row, column = divmod(cell, 9)
    if grid[row][column] != 0:
        return solve(cell + 1)
    for digit in range(1, 10):
        if fits(row, column, digit):
            grid[row][column] = digit
            if solve(cell + 1):
                return True
            grid[row][column] = 0
    return False


solve(0)
