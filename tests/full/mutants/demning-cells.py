# A breadth-first search, cell by cell.
rows, columns = map(int, input().split())
dam_row, dam_column = map(int, input().split())
level = int(input())
heights = [list(map(int, input())) for row in range(rows)]
seen = {(dam_row, dam_column)}
queue = [(dam_row, dam_column)]
volume = 0
for row, column in queue:
    volume += level - heights[row][column]
    for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
        if r >= 0 and r < rows and c >= 0 and c < columns and heights[r][c] < level and (r, c) not in seen:
            seen.add((r, c))
            queue.append((r, c))
print(volume)
