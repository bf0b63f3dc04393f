from array import array

# Read the number of stations and the number of friends.
stations, friends = map(int, input().split())

# Friend i gets on at starts[i] and off at ends[i].
# An array works like a list of whole numbers, but takes far less memory.
starts = array("i")
ends = array("i")
for i in range(friends):
    start, end = map(int, input().split())
    starts.append(start)
    ends.append(end)

# Write your solution here.
# Print the fewest tickets that will do.
