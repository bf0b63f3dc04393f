# Forgets that the board may be full.
rows, columns, move_count = map(int, input().split())
moves = [tuple(map(int, input().split())) for _ in range(move_count)]

# 1 for a free cell, with a border of 0 all round.
side = [[0] + [int(1 <= r <= rows)] * columns + [0] for r in range(rows + 2)]
for row, column in moves:
    size = 0
    while all(side[row + size][column + i] and side[row + i][column + size] for i in range(size + 1)):
        size += 1
    for r in range(row, row + size):
        side[r][column : column + size] = [0] * size

best, answer = 0, "0 0 0"
for r in range(rows, 0, -1):
    here, above = side[r], side[r + 1]
    for c in range(columns, 0, -1):
        if here[c]:
            here[c] = 1 + min(above[c], here[c + 1], above[c + 1])
            if here[c] >= best:
                best, answer = here[c], f"{r} {c} {here[c]}"
print(answer)
