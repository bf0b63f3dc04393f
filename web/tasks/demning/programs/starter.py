h, b = map(int, input().split())
u, v = map(int, input().split())
w = int(input())
heights = [input() for _ in range(h)]

# The height of row r, column c is int(heights[r][c]). Print the volume.
