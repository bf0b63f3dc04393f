# A little of what contest programs do: read numbers, sort and count them, and fill a table.
text = " ".join(str(n * n * 7919 % 999983) for n in range(30000))
numbers = sorted(map(int, text.split()))


def count_remainders():
    counts = {}
    for number in numbers:
        counts[number % 1000] = counts.get(number % 1000, 0) + 1
    return len(counts)


table = [[0] * 200 for _ in range(200)]
for row in range(1, 200):
    for column in range(1, 200):
        table[row][column] = max(table[row - 1][column], table[row][column - 1]) + abs(numbers[row] - column) % 7
print(count_remainders(), table[-1][-1])
