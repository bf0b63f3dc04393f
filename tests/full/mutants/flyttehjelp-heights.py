# Hangs the tree from corner 0, and finds the longest way down and the longest way up from each corner.
count = int(input())
roads = [[] for corner in range(count)]
for road in range(count - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)
order = [(0, -1)]
for corner, parent in order:
    order.extend((other, corner) for other in roads[corner] if other != parent)
down, second, up = [0] * count, [0] * count, [0] * count
for corner, parent in reversed(order[1:]):
    way = down[corner] + 1
    second[parent] = max(second[parent], min(down[parent], way))
    down[parent] = max(down[parent], way)
for corner, parent in order[1:]:
    beside = second[parent] if down[parent] == down[corner] + 1 else down[parent]
    up[corner] = max(up[parent], beside) + 1
print(min((max(down[corner], up[corner]), corner) for corner in range(count))[1])
