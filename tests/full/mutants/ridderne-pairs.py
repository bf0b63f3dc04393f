# Looks at every pair of kinds for every pair of neighbours.
knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for knight in range(knights)]
answer = 0
for first in wardrobes[0]:
    ways = {first: 1}
    for knight in range(1, knights):
        following = {}
        for kind in wardrobes[knight]:
            following[kind] = sum(ways[other] for other in ways if other != kind) % 1000003
        ways = following
    for kind in ways:
        if kind != first:
            answer = (answer + ways[kind]) % 1000003
print(answer)
