# A little of what contest programs do: read and sort numbers, go over all pairs, work with remainders and fill a table.
text = " ".join(str(n * 7919 % 99991) for n in range(10000))
numbers = sorted(map(int, text.split()))

few = numbers[::25]
total = sum(abs(a - b) for a in few for b in few)

for number in range(100000):
    total = (total * 31 + number) % 1000000007


def knapsack(capacity):
    best = [0] * capacity
    for value in few[:150]:
        weight = value % 50 + 1
        for room in range(capacity - 1, weight, -1):
            if best[room - weight] + value > best[room]:
                best[room] = best[room - weight] + value
    return best[-1]


print(total, knapsack(1000))
