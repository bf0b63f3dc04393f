knights = int(input())
wardrobes = [list(map(int, input().split()))[1:] for _ in range(knights)]

# Print the number of ways, modulo 1000003.
