# Peels off the leaves. The last corner to become a leaf is the centre.
n = int(input())
roads = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)

degree = [len(neighbours) for neighbours in roads]
queue = [corner for corner in range(n) if degree[corner] <= 1]
for leaf in queue:
    for neighbour in roads[leaf]:
        degree[neighbour] -= 1
        if degree[neighbour] == 1:
            queue.append(neighbour)
print(queue[-1])
