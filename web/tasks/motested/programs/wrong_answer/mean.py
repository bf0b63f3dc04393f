# Takes the mean for the median, so a distant friend drags the meeting away.
friends = int(input())
points = [tuple(map(int, input().split())) for _ in range(friends)]

print(round(sum(x for x, _ in points) / friends), round(sum(y for _, y in points) / friends))
