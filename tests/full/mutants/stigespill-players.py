# Has the same code once for each player, and looks through the list of ladders.
ladder_count, throw_count = map(int, input().split())
ladders = [tuple(map(int, input().split())) for ladder in range(ladder_count)]
throws = [int(input()) for throw in range(throw_count)]


def play():
    martin, lise = 1, 1
    for turn in range(0, throw_count, 2):
        martin += throws[turn]
        for i in range(ladder_count):
            start, end = ladders[i]
            if martin == start:
                martin = end
        if martin >= 100:
            return "Martin", turn // 2 + 1, lise
        if turn + 1 < throw_count:
            lise += throws[turn + 1]
            for i in range(ladder_count):
                start, end = ladders[i]
                if lise == start:
                    lise = end
            if lise >= 100:
                return "Lise", turn // 2 + 1, martin
    return martin, lise


print(*play())
