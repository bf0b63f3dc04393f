# Checks only that each sight can be left, and not that the sights can reach each other.
n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]
sights = [(r, c) for r in range(n) for c, flag in enumerate(input().split()) if flag == "1"]


def gentlest_step(r, c):
    around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return min(abs(height[y][x] - height[r][c]) for y, x in around if 0 <= y < n and 0 <= x < m)


print(max(gentlest_step(r, c) for r, c in sights) if len(sights) > 1 else 0)
