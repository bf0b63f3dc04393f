friends = int(input())

# Friend i stands at (x[i], y[i]).
x = []
y = []
for i in range(friends):
    friend_x, friend_y = map(int, input().split())
    x.append(friend_x)
    y.append(friend_y)

# The walk in x does not depend on the walk in y, so take one at a time.
x.sort()
y.sort()

# The median is best. Of two in the middle, the tie goes to the lower.
middle = (friends - 1) // 2
print(x[middle], y[middle])
