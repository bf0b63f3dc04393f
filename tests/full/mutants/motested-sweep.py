# Tries each friend's street on each axis.
count = int(input())
friends = [tuple(map(int, input().split())) for friend in range(count)]


def best_street(streets):
    best, least = 0, 10**18
    for street in sorted(streets):
        walk = sum(abs(street - streets[i]) for i in range(count))
        if walk < least:
            best, least = street, walk
    return best


print(best_street([x for x, y in friends]), best_street([y for x, y in friends]))
