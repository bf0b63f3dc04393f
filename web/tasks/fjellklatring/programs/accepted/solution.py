# Following the parents from a cell leads to its region's root.
def find_root(parent, cell):
    while parent[cell] != cell:
        # Skipping a parent makes the way shorter next time.
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


def read_cells(rows):
    values = []
    for row in range(rows):
        values.extend(map(int, input().split()))
    return values


# List every step to the right and downwards, and sort them by climb.
def sorted_steps(height, m):
    cells = len(height)
    steps = []
    for cell in range(cells):
        # A step is packed in one number, as this many tuples would not fit in memory.
        if cell % m < m - 1:
            climb = abs(height[cell] - height[cell + 1])
            steps.append((climb * cells + cell) * 2)
        if cell + m < cells:
            climb = abs(height[cell] - height[cell + m])
            steps.append((climb * cells + cell) * 2 + 1)
    steps.sort()
    return steps


def main():
    # The cells are numbered row by row, so cell + m is the one below.
    n, m = map(int, input().split())
    steps = sorted_steps(read_cells(n), m)
    has_sight = read_cells(n)

    # At first, each cell is a region of its own.
    parent = list(range(n * m))

    # Join the regions at the two ends of each step, the gentlest first.
    answer = 0
    for step in steps:
        climb, cell = divmod(step // 2, n * m)
        other = cell + m if step % 2 == 1 else cell + 1
        a = find_root(parent, cell)
        b = find_root(parent, other)
        if a != b:
            # The last step to join two regions with sights is the answer.
            if has_sight[a] and has_sight[b]:
                answer = climb
            parent[a] = b
            has_sight[b] = has_sight[a] or has_sight[b]
    print(answer)


main()
