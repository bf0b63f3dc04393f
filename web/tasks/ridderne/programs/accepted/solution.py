MODULUS = 1000003


# Counts the ways to dress the ring when the first knight wears `first`.
def count_ways(wardrobes, first):
    # ways[kind] counts the ways so far in which the latest knight wears that kind.
    ways = [0] * 100
    ways[first] = 1
    for wardrobe in wardrobes[1:]:
        total = sum(ways) % MODULUS
        next_ways = [0] * 100
        # A kind can follow every way, except those that end in the same kind.
        for kind in wardrobe:
            next_ways[kind] = total - ways[kind]
        ways = next_ways
    # The last knight sits beside the first, so they must differ too.
    return sum(ways) - ways[first]


knights = int(input())
wardrobes = []
for k in range(knights):
    numbers = list(map(int, input().split()))
    # The first number on the line is only the count, so leave it out.
    wardrobes.append(numbers[1:])

answer = 0
for first in wardrobes[0]:
    answer += count_ways(wardrobes, first)
print(answer % MODULUS)
