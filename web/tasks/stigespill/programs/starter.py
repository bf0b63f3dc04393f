# Read the number of ladders and the number of throws.
ladder_count, throw_count = map(int, input().split())

# Ladder i goes from starts[i] to ends[i].
starts = []
ends = []
for i in range(ladder_count):
    start, end = map(int, input().split())
    starts.append(start)
    ends.append(end)

# Read the throws. The first one is Martin's.
throws = []
for i in range(throw_count):
    throws.append(int(input()))

# Write your solution here.
# Print the winner, the round and the loser's square.
# If nobody wins, print Martin's square and Lise's.
