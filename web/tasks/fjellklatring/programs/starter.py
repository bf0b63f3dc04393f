# Read the number of rows and the number of columns.
n, m = map(int, input().split())

# height[row][column] is the height of a cell.
height = []
for row in range(n):
    height.append(list(map(int, input().split())))

# sight[row][column] is 1 for a sight, and 0 for other cells.
sight = []
for row in range(n):
    sight.append(list(map(int, input().split())))

# Write your solution here.
# Print the least H that joins all the sights.
