# The sorted ends are a queue of tickets that come free. An empty stretch loses all that are in it.
import sys
from array import array

stations, friends = map(int, sys.stdin.readline().split())
starts, ends = array("i"), array("i")  # lists of a million numbers each would not fit in 64 MB
for _ in range(friends):
    a, b = sys.stdin.readline().split()
    starts.append(int(a))
    ends.append(int(b))
starts = array("i", sorted(starts))
ends = array("i", sorted(ends))

tickets = 0
giver = 0
for i, station in enumerate(starts):
    if i > 0 and ends[i - 1] < station:
        giver = i
    if ends[giver] <= station:
        giver += 1
    else:
        tickets += 1
print(tickets)
