# Read the size of the board and the number of moves.
rows, columns, move_count = map(int, input().split())

# Read the row and the column of each move.
moves = []
for i in range(move_count):
    row, column = map(int, input().split())
    moves.append((row, column))

# Write your solution here.
# Print the best move's row, column and side, or "game over".
