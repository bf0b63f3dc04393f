# The lower median of the x's, and of the y's.
friends = int(input())
points = [tuple(map(int, input().split())) for _ in range(friends)]

xs = sorted(x for x, _ in points)
ys = sorted(y for _, y in points)
middle = (friends - 1) // 2
print(xs[middle], ys[middle])
