# The table of squares ends at 100, but a throw may go past it.
ladder_count, throw_count = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(ladder_count))
throws = [int(input()) for _ in range(throw_count)]

leads_to = [ladders.get(square, square) for square in range(101)]
squares = [1, 1]
for i, pips in enumerate(throws):
    player = i % 2
    landed = squares[player] + pips
    squares[player] = leads_to[landed]
    if squares[player] >= 100:
        print(["Martin", "Lise"][player], i // 2 + 1, squares[1 - player])
        break
else:
    print(*squares)
