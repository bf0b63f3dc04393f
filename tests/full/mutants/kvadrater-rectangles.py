# Keeps only the played squares, and tries the corners that they leave.
rows, columns, moves = map(int, input().split())
played = []


def grow(row, column):
    size = min(rows - row + 1, columns - column + 1)
    for r, c, side in played:
        if r + side > row and c + side > column:
            size = min(size, max(r - row, c - column))
    return size


for move in range(moves):
    row, column = map(int, input().split())
    played.append((row, column, grow(row, column)))
floors = [1] + [r + side for r, c, side in played]
walls = [1] + [c + side for r, c, side in played]
size, row, column = min((-grow(r, c), r, c) for r in floors for c in walls)
print(f"{row} {column} {-size}" if size < 0 else "game over")
