# Grows one region from a sight, always by its gentlest step, until it holds every sight.
from heapq import heappop, heappush

n, m = map(int, input().split())
height = [int(value) for _ in range(n) for value in input().split()]
sight = [int(value) for _ in range(n) for value in input().split()]

missing = sum(sight)
answer = 0
seen = [False] * (n * m)
steps = [(0, sight.index(1))] if missing else []
while missing:
    climb, cell = heappop(steps)
    if seen[cell]:
        continue
    seen[cell] = True
    answer = max(answer, climb)
    missing -= sight[cell]
    row, column = divmod(cell, m)
    for inside, other in (row > 0, cell - m), (row < n - 1, cell + m), (column > 0, cell - 1), (column < m - 1, cell + 1):
        if inside and not seen[other]:
            heappush(steps, (abs(height[other] - height[cell]), other))
print(answer)
