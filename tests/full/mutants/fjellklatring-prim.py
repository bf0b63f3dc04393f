# Prim's algorithm, from the first sight until all are reached.
import heapq

rows, columns = map(int, input().split())
heights = [list(map(int, input().split())) for row in range(rows)]
flags = [list(map(int, input().split())) for row in range(rows)]
sights = [(r, c) for r in range(rows) for c in range(columns) if flags[r][c] == 1]
heap = [(0, *sights[0])]
seen = set()
answer, left = 0, len(sights)
while left > 0:
    climb, row, column = heapq.heappop(heap)
    if (row, column) in seen:
        continue
    seen.add((row, column))
    answer = max(answer, climb)
    left -= flags[row][column]
    for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
        if 0 <= r < rows and 0 <= c < columns:
            heapq.heappush(heap, (abs(heights[r][c] - heights[row][column]), r, c))
print(answer)
