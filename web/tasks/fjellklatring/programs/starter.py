n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]
sight = [list(map(int, input().split())) for _ in range(n)]
# Print the least H that joins all the sights.
