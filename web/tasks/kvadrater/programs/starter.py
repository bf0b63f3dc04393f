rows, columns, move_count = map(int, input().split())
moves = [tuple(map(int, input().split())) for _ in range(move_count)]

# Print the best move and its side, or "game over".
