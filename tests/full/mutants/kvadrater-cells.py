# Looks at every cell of every square.
rows, columns, moves = map(int, input().split())
taken = set()


def fits(row, column, size):
    if row + size - 1 > rows or column + size - 1 > columns:
        return False
    top = any((row + size - 1, c) in taken for c in range(column, column + size - 1))
    right = any((r, column + size - 1) in taken for r in range(row, row + size - 1))
    return not (top or right or (row + size - 1, column + size - 1) in taken)


def grow(row, column):
    size = 0
    while fits(row, column, size + 1):
        size += 1
    return size


for move in range(moves):
    row, column = map(int, input().split())
    size = grow(row, column)
    for r in range(row, row + size):
        for c in range(column, column + size):
            taken.add((r, c))
best, best_row, best_column = 0, 0, 0
for r in range(1, rows + 1):
    for c in range(1, columns + 1):
        size = grow(r, c)
        if size > best:
            best, best_row, best_column = size, r, c
print(f"{best_row} {best_column} {best}" if best > 0 else "game over")
