# Fills every low cell, also those that the water cannot reach.
h, b = map(int, input().split())
u, v = map(int, input().split())
w = int(input())
volume = 0
for _ in range(h):
    row = input()
    volume += sum((w - height) * row.count(str(height)) for height in range(w))
print(volume)
