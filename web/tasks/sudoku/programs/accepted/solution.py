# grid[row][column] is a digit, or 0 for an empty cell.
grid = [list(map(int, input().split())) for row in range(9)]

# The digits that each row, column and box still lacks.
row_lacks = [set(range(1, 10)) for i in range(9)]
column_lacks = [set(range(1, 10)) for i in range(9)]
box_lacks = [set(range(1, 10)) for i in range(9)]


def box_of(row, column):
    return row // 3 * 3 + column // 3


def candidates(row, column):
    return row_lacks[row] & column_lacks[column] & box_lacks[box_of(row, column)]


def place(row, column, digit):
    grid[row][column] = digit
    row_lacks[row].remove(digit)
    column_lacks[column].remove(digit)
    box_lacks[box_of(row, column)].remove(digit)


def take_back(row, column, digit):
    grid[row][column] = 0
    row_lacks[row].add(digit)
    column_lacks[column].add(digit)
    box_lacks[box_of(row, column)].add(digit)


# Fills the empty cells, and tells whether that could be done.
def solve():
    # Pick the empty cell with the fewest candidates, so that we guess least.
    fewest, row, column = 10, -1, -1
    for r in range(9):
        for c in range(9):
            if grid[r][c] == 0:
                count = len(candidates(r, c))
                if count < fewest:
                    fewest, row, column = count, r, c
    # No cell is empty, so the puzzle is solved.
    if row == -1:
        return True

    # Try each candidate, and take it back if the rest cannot be solved.
    for digit in sorted(candidates(row, column)):
        place(row, column, digit)
        if solve():
            return True
        take_back(row, column, digit)
    return False


for row in range(9):
    for column in range(9):
        if grid[row][column] != 0:
            place(row, column, grid[row][column])
solve()
for row in range(9):
    print(*grid[row])
