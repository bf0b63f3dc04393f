import sys

stations, friends = map(int, sys.stdin.readline().split())
starts, ends = [], []
for _ in range(friends):
    a, b = map(int, sys.stdin.readline().split())
    starts.append(a)
    ends.append(b)

# Print the fewest tickets.
