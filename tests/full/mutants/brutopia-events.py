# Goes through the stations where something happens.
stations, friends = map(int, input().split())
events = []
for friend in range(friends):
    start, end = map(int, input().split())
    events.append((start, 1))
    events.append((end, -1))
events.sort()
tickets, riders, peak = 0, 0, 0
for i in range(len(events)):
    station, change = events[i]
    riders += change
    peak = max(peak, riders)
    if riders == 0 and (i + 1 == len(events) or events[i + 1][0] > station):
        tickets += peak
        peak = 0
print(tickets)
