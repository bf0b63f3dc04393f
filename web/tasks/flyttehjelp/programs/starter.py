# Read the number of corners.
n = int(input())

# roads[a] lists the corners that have a road to corner a.
roads = []
for corner in range(n):
    roads.append([])
for i in range(n - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)

# Write your solution here.
# Print the corner whose farthest corner is nearest.
