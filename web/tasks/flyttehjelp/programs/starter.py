n = int(input())
roads = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    roads[a].append(b)
    roads[b].append(a)
# Print the corner whose farthest corner is nearest.
