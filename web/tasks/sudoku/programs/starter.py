grid = [list(map(int, input().split())) for _ in range(9)]

# Fill in the zeros, and print the grid.
