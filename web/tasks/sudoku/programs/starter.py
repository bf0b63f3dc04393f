# grid[row][column] is a digit, or 0 for an empty cell.
grid = []
for row in range(9):
    digits = list(map(int, input().split()))
    grid.append(digits)

# Write your solution here.
# Fill in the empty cells.

# Print the grid.
for row in range(9):
    print(*grid[row])
