# The middle of a longest path, which two searches find.
count = int(input())
roads = [[] for corner in range(count)]
for road in range(count - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)


def farthest_from(start):
    distance, parent = [-1] * count, [-1] * count
    distance[start] = 0
    stack = [start]
    while stack:
        corner = stack.pop()
        for other in roads[corner]:
            if distance[other] < 0:
                distance[other] = distance[corner] + 1
                parent[other] = corner
                stack.append(other)
    best = start
    for corner in range(count):
        if distance[corner] > distance[best]:
            best = corner
    return best, distance[best], parent


corner, length, parent = farthest_from(farthest_from(0)[0])
for step in range(length // 2):
    corner = parent[corner]
print(corner)
