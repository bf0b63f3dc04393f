# Keeps a heap of the stations where the tickets come free.
import heapq

stations, friends = map(int, input().split())
trips = sorted(tuple(map(int, input().split())) for friend in range(friends))
free_at = []
tickets, reach = 0, 0
for start, end in trips:
    if start > reach:
        free_at = []
    if free_at and free_at[0] <= start:
        heapq.heappop(free_at)
    else:
        tickets += 1
    heapq.heappush(free_at, end)
    reach = max(reach, end)
print(tickets)
