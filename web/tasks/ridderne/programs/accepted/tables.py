# For each kind on the first knight, count the ways along the table by what the latest knight wears.
MODULUS = 1000003

knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for _ in range(knights)]

answer = 0
for first in wardrobes[0]:
    ways = [0] * 100
    ways[first] = 1
    for wardrobe in wardrobes[1:]:
        total = sum(ways)
        before, ways = ways, [0] * 100
        for kind in wardrobe:
            ways[kind] = (total - before[kind]) % MODULUS
    answer += sum(ways) - ways[first]
print(answer % MODULUS)
