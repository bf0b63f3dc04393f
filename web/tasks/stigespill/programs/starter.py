ladder_count, throw_count = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(ladder_count))
throws = [int(input()) for _ in range(throw_count)]

# Print the winner, the round and the loser's square, or both squares.
