# Right, but adds up the neighbour's counts again for every kind.
MODULUS = 1000003

knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for _ in range(knights)]

answer = 0
for first in wardrobes[0]:
    ways = [0] * 100
    ways[first] = 1
    for wardrobe in wardrobes[1:]:
        before, ways = ways, [0] * 100
        for kind in wardrobe:
            ways[kind] = sum(count for other, count in enumerate(before) if other != kind) % MODULUS
    answer += sum(ways) - ways[first]
print(answer % MODULUS)
