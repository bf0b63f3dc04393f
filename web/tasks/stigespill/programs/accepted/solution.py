def main():
    ladder_count, throw_count = map(int, input().split())

    # A square with no ladder leads to itself. From 99, a throw can reach 105.
    leads_to = list(range(106))
    for i in range(ladder_count):
        start, end = map(int, input().split())
        leads_to[start] = end

    # Martin is player 0, and Lise is player 1.
    names = ["Martin", "Lise"]
    squares = [1, 1]
    for i in range(throw_count):
        player = i % 2
        pips = int(input())
        # Move and follow any ladder, and only then look for a win.
        squares[player] = leads_to[squares[player] + pips]
        if squares[player] >= 100:
            print(names[player], i // 2 + 1, squares[1 - player])
            return

    # The throws ran out before anyone won.
    print(squares[0], squares[1])


main()
