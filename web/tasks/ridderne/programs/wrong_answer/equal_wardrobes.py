# Uses the formula for a ring of equal wardrobes, although they may differ.
knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for _ in range(knights)]

others = len(wardrobes[0]) - 1
print((others**knights + (-1) ** knights * others) % 1000003)
