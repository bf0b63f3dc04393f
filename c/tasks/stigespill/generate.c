// Generated games and the test set. The size is the number of throws.
#include "tasks/stigespill/stigespill.h"

enum { SIDE = 10, SHORT_GAME = 30 };

typedef enum { NO_FINISH, ON_THE_GOAL, PAST_THE_GOAL, BY_LADDER } Finish;

typedef struct {
    int32_t x, y;
} Position;

COLD static Position position_of(int32_t square) {
    const int32_t y = (square - 1) / SIDE, along = (square - 1) % SIDE;
    return (Position){y % 2 == 0 ? along : SIDE - 1 - along, y};
}

// Whether one ladder has its ends on both sides of the line through another, or on it.
COLD static bool straddles(Ladder ladder, Ladder line) {
    const Position a = position_of(line.from), b = position_of(line.to);
    const Position p = position_of(ladder.from), q = position_of(ladder.to);
    return ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) *
               ((b.x - a.x) * (q.y - a.y) - (b.y - a.y) * (q.x - a.x)) <=
           0;
}

// Adds the ladder if the rules allow it. On a tidy board it must also cross no other.
COLD static void try_ladder(Board *board, Ladder ladder, bool tidy) {
    for (const Ladder *other = board->ladders; other < board->ladders + board->ladder_count; other++) {
        if (other->from == ladder.from || other->from == ladder.to) return;
        if (other->to == ladder.from || other->to == ladder.to) return;
        if (tidy && straddles(ladder, *other) && straddles(*other, ladder)) return;
    }
    if (ladder.from != ladder.to) stigespill_add(board, ladder);
}

COLD static void add_ladders(Board *board, Random *random, int32_t count, bool tidy) {
    for (int32_t tries = 0; board->ladder_count < count && tries < 20000; tries++) {
        const int32_t from = random_int(random, START, GOAL - 1), to = random_int(random, START, GOAL - 1);
        const Position a = position_of(from), b = position_of(to);
        // A tidy board has ladders up and down in turn, spread from the bottom row to the top.
        const int32_t rise = board->ladder_count % 2 == 0 ? b.y - a.y : a.y - b.y;
        const bool spread = min32(a.y, b.y) == board->ladder_count * 3 % (SIDE - 2);
        if (!tidy || (from > START && spread && rise >= 2 && rise <= 3 && abs32(b.x - a.x) <= 2))
            try_ladder(board, (Ladder){from, to}, tidy);
    }
}

// Whether a throw that lands here can lead on to the finish, with `left` throws to follow.
COLD static bool on_course(const Board *board, bool (*can_finish)[GOAL], Finish finish, int32_t landed, int32_t left) {
    const int32_t square = board->leads_to[landed];
    if (square < GOAL) return left == 0 ? finish == NO_FINISH : can_finish[left][square];
    return left == 0 && finish == (landed < GOAL ? BY_LADDER : landed == GOAL ? ON_THE_GOAL : PAST_THE_GOAL);
}

// Loads the die, so that a player's `count` throws end in the given way if the board allows it.
COLD static void steer(Race *race, Random *random, int32_t player, int32_t count, Finish finish) {
    const Board *board = &race->board;
    bool(*can_finish)[GOAL] = arena_take_zeroed(sizeof *can_finish * (size_t)(count + 1)); // by throws left and square
    for (int32_t left = 1; left <= count; left++)
        for (int32_t square = START; square < GOAL; square++)
            for (int32_t pips = 1; pips <= DIE_FACES; pips++)
                can_finish[left][square] |= on_course(board, can_finish, finish, square + pips, left - 1);
    for (int32_t turn = 0, square = START; turn < count && can_finish[count - turn][square]; turn++) {
        int32_t *pips = &race->throws[2 * turn + player];
        while (!on_course(board, can_finish, finish, square + *pips, count - turn - 1))
            *pips = random_int(random, 1, DIE_FACES);
        square = board->leads_to[square + *pips];
    }
}

// A game that ends on throw number `played`.
COLD static void stage(Writer *out, Random *random, int32_t size, int32_t ladders, Finish finish, int32_t played) {
    Race race = {.throw_count = size, .throws = NEW(int32_t, size)};
    Board *board = &race.board;
    const bool tidy = ladders <= SIDE;
    stigespill_clear(board);
    if (finish == BY_LADDER) {
        const int32_t highest = played < SHORT_GAME ? START + 3 * divide_up(played, 2) : GOAL - DIE_FACES;
        try_ladder(board, (Ladder){random_int(random, highest / 2 + 1, highest), GOAL}, false);
    } else if (played < SHORT_GAME && finish != NO_FINISH) {
        const int32_t throws = max32(1, (played - 1) / 2); // the winner's, up to the foot of a shortcut
        const int32_t from = START + random_int(random, 2 * throws, 4 * throws + 2);
        try_ladder(board, (Ladder){from, GOAL - random_int(random, 2, 5)}, false);
    }
    // A way back from the last row lets a game last as long as it needs to.
    if (played >= SHORT_GAME) try_ladder(board, (Ladder){GOAL - 1, random_int(random, 62, 63)}, false);
    add_ladders(board, random, ladders, tidy);

    for (int32_t i = 0; i < size; i++) race.throws[i] = random_int(random, 1, DIE_FACES);
    const int32_t last = 1 - played % 2;
    steer(&race, random, last, divide_up(played, 2), finish);
    steer(&race, random, 1 - last, played / 2, NO_FINISH);
    stigespill_write(out, &race);
}

COLD static void classic(Writer *out, Random *random, int32_t size) {
    stage(out, random, size, min32(size / 3, SIDE), PAST_THE_GOAL, size);
}

COLD static void exact(Writer *out, Random *random, int32_t size) {
    stage(out, random, size, min32(size / 3, 20), ON_THE_GOAL, size);
}

COLD static void ladder_win(Writer *out, Random *random, int32_t size) {
    stage(out, random, size, min32(size / 3, 30), BY_LADDER, size);
}

COLD static void early_win(Writer *out, Random *random, int32_t size) {
    stage(out, random, size, min32(size / 3, 20), PAST_THE_GOAL, random_int(random, size / 3, size / 2));
}

COLD static void unfinished(Writer *out, Random *random, int32_t size) {
    stage(out, random, size, min32(2 * size, 49), NO_FINISH, size);
}

const Shape STIGESPILL_SHAPES[] = {
    {"classic", classic},     {"exact", exact},           {"ladder_win", ladder_win},
    {"early_win", early_win}, {"unfinished", unfinished}, {NULL, NULL},
};

const Group STIGESPILL_GROUPS[] = {
    {20, CASES({"ladder_win", 1, 1}, {"exact", 7, 2}, {"classic", 12, 3}, {"classic", 32, 4}, {"exact", 56, 5},
               {"classic", 19, 2426}, {"early_win", 40, 304})},
    {30, CASES({"unfinished", 0, 1}, {"unfinished", 1, 2}, {"unfinished", 20, 3}, {"ladder_win", 40, 4},
               {"early_win", 100, 5}, {"unfinished", 97, 20}, {"unfinished", 99, 10}, {"early_win", 100, 4})},
    {50, CASES({"classic", 1999, 1}, {"exact", 1998, 2}, {"ladder_win", 1999, 3}, {"early_win", 1999, 4},
               {"unfinished", 1999, 5}, {"unfinished", 1998, 6})},
    {0, NULL},
};
