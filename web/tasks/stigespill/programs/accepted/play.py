# Move, follow a ladder, and then look for a win.
ladder_count, throw_count = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(ladder_count))
throws = [int(input()) for _ in range(throw_count)]

squares = [1, 1]
for i, pips in enumerate(throws):
    player = i % 2
    landed = squares[player] + pips
    squares[player] = ladders.get(landed, landed)
    if squares[player] >= 100:
        print(["Martin", "Lise"][player], i // 2 + 1, squares[1 - player])
        break
else:
    print(*squares)
