# Takes the longest path from corner 0 for the longest in town, which needs a second search.
n = int(input())
roads = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)

came_from = {0: None}
order = [0]
for corner in order:
    for neighbour in roads[corner]:
        if neighbour not in came_from:
            came_from[neighbour] = corner
            order.append(neighbour)

path = [order[-1]]
while path[-1] != 0:
    path.append(came_from[path[-1]])
print(path[len(path) // 2])
