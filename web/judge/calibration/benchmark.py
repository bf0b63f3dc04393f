# A little of what contest programs do: read numbers, sort them, and jump about in memory.
import sys

numbers = sorted(map(int, sys.stdin.read().split()))
total = 0
for step in range(len(numbers)):
    total += numbers[(total + step) % len(numbers)]
print(total)
