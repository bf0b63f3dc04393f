# Read the number of friends.
friends = int(input())

# Friend i stands at (x[i], y[i]).
x = []
y = []
for i in range(friends):
    friend_x, friend_y = map(int, input().split())
    x.append(friend_x)
    y.append(friend_y)

# Write your solution here.
# Print the meeting place's x and y.
