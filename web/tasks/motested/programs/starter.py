friends = int(input())
points = [tuple(map(int, input().split())) for _ in range(friends)]

# Print the meeting place: x y.
