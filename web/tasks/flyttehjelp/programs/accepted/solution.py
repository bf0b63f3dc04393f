from collections import deque

n = int(input())

# roads[a] lists the corners that have a road to corner a.
roads = [[] for corner in range(n)]
for i in range(n - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)

# The queue starts with the leaves: the corners with at most one road.
roads_left = [len(roads[corner]) for corner in range(n)]
leaves = deque()
for corner in range(n):
    if roads_left[corner] <= 1:
        leaves.append(corner)

# Remove one leaf at a time. Its neighbour may then become a leaf.
while leaves:
    leaf = leaves.popleft()
    for neighbour in roads[leaf]:
        roads_left[neighbour] -= 1
        if roads_left[neighbour] == 1:
            leaves.append(neighbour)

# The last corner to be removed is the centre.
print(leaf)
