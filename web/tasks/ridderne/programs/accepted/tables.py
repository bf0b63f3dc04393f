# For each kind on the first knight, count the ways along the table by what the latest knight wears.
MODULUS = 1000003

knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for _ in range(knights)]
has_kind = [[kind in owned for kind in range(100)] for owned in map(set, wardrobes)]

answer = 0
for first in wardrobes[0]:
    ways = [0] * 100
    ways[first] = 1
    for has in has_kind[1:]:
        total = sum(ways) % MODULUS
        ways = [total - same if owned else 0 for same, owned in zip(ways, has)]
    answer += sum(ways) - ways[first]
print(answer % MODULUS)
