# A binary search on H, with a flood fill for each guess.
rows, columns = map(int, input().split())
heights = [list(map(int, input().split())) for row in range(rows)]
flags = [list(map(int, input().split())) for row in range(rows)]
sights = [(r, c) for r in range(rows) for c in range(columns) if flags[r][c] == 1]


def joins_all(limit):
    seen = {sights[0]}
    stack = [sights[0]]
    while stack:
        row, column = stack.pop()
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if r >= 0 and r < rows and c >= 0 and c < columns and (r, c) not in seen:
                if abs(heights[r][c] - heights[row][column]) <= limit:
                    seen.add((r, c))
                    stack.append((r, c))
    return all(sights[i] in seen for i in range(len(sights)))


low, high = 0, max(map(max, heights)) - min(map(min, heights))
while low < high:
    middle = (low + high) // 2
    if joins_all(middle):
        high = middle
    else:
        low = middle + 1
print(low)
