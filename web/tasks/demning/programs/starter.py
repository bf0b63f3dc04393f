# Read the size of the map, the dam's cell and the water level.
rows, columns = map(int, input().split())
dam_row, dam_column = map(int, input().split())
level = int(input())

# Each row of the map is a string of digits.
# The height of a cell is int(heights[row][column]).
heights = []
for row in range(rows):
    heights.append(input())

# Write your solution here.
# Print the total volume of water.
