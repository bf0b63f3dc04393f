import sys
from array import array


def main():
    stations, friends = map(int, sys.stdin.readline().split())

    # An array works like a list of whole numbers, but takes far less memory.
    starts = array("i")
    ends = array("i")
    for i in range(friends):
        start, end = sys.stdin.readline().split()
        starts.append(int(start))
        ends.append(int(end))

    # Only the number of riders matters, so sort the starts and the ends apart.
    starts = array("i", sorted(starts))
    ends = array("i", sorted(ends))

    # Each unbroken run of trips needs as many tickets as its peak of riders.
    tickets, peak, got_off = 0, 0, 0
    for i in range(friends):
        # If everyone got off before this station, a run has ended.
        if i > 0 and ends[i - 1] < starts[i]:
            tickets += peak
            peak = 0
        # Friends get off before others get on.
        while ends[got_off] <= starts[i]:
            got_off += 1
        riders = i + 1 - got_off
        if riders > peak:
            peak = riders

    # The last run has not been paid for yet.
    print(tickets + peak)


main()
