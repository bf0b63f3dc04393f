// Generated games and the test set. The size is the board's longer side.
#include "tasks/kvadrater/kvadrater.h"

COLD static Game empty_board(int32_t rows, int32_t columns) {
    return (Game){.rows = rows, .columns = columns, .moves = NEW(Square, KVADRATER_MOVES.max)};
}

// Plays the move if it is legal and its square is no larger than `largest`.
COLD static void try_move(Game *game, int32_t row, int32_t column, int32_t largest) {
    const int32_t side = kvadrater_grow(game, row, column);
    if (side > 0 && side <= largest && game->move_count < KVADRATER_MOVES.max)
        game->moves[game->move_count++] = (Square){row, column, side};
}

COLD static void play_at_random(Writer *out, Random *random, Game game, int32_t move_count, int32_t largest) {
    for (int32_t tries = 0; game.move_count < move_count && tries < 200 * move_count; tries++) {
        const int32_t row = random_int(random, 1, game.rows);
        try_move(&game, row, random_int(random, 1, game.columns), largest);
    }
    kvadrater_write(out, &game);
}

COLD static void midgame(Writer *out, Random *random, int32_t size) {
    const int32_t move_count = min32(random_int(random, size / 3, size / 2 + 1), 30);
    play_at_random(out, random, empty_board(size - size / 5, size), move_count, size / 3 + 1);
}

COLD static void crowded(Writer *out, Random *random, int32_t size) {
    play_at_random(out, random, empty_board(size, size), min32(size, KVADRATER_MOVES.max), size / 8 + 2);
}

COLD static void narrow(Writer *out, Random *random, int32_t size) {
    const int32_t across = random_int(random, 1, min32(size, 3));
    const Game game = random_int(random, 0, 1) ? empty_board(size, across) : empty_board(across, size);
    play_at_random(out, random, game, min32(size / 4, KVADRATER_MOVES.max), size);
}

// A few squares along the edges leave a wide field with many equally good moves.
COLD static void ties(Writer *out, Random *random, int32_t size) {
    Game game = empty_board(size, size - random_int(random, 0, size / 3));
    try_move(&game, 1, game.columns, size);
    try_move(&game, game.rows, random_int(random, 1, game.columns), size);
    kvadrater_write(out, &game);
}

// Always the lowest free cell, which fills the board as Euclid's algorithm would.
COLD static void full(Writer *out, Random *random, int32_t size) {
    Game game = empty_board(random_int(random, divide_up(size, 2), size), size);
    for (int32_t row = 1, column = 1; row <= game.rows && column <= game.columns;) {
        const int32_t side = kvadrater_grow(&game, row, column);
        if (side == 0) break;
        try_move(&game, row, column, size);
        if (row + side > game.rows)
            column += side;
        else
            row += side;
    }
    kvadrater_write(out, &game);
}

COLD static void empty(Writer *out, Random *random, int32_t size) {
    const Game game = empty_board(size, random_int(random, divide_up(size, 2), size));
    kvadrater_write(out, &game);
}

// Any board and any moves, so that large squares run into each other from every side.
COLD static void haphazard(Writer *out, Random *random, int32_t size) {
    const int32_t across = random_int(random, divide_up(size, 2), size);
    const Game game = random_int(random, 0, 1) ? empty_board(size, across) : empty_board(across, size);
    play_at_random(out, random, game, random_int(random, 1, min32(2 * size, KVADRATER_MOVES.max)), size);
}

const Shape KVADRATER_SHAPES[] = {
    {"midgame", midgame}, {"crowded", crowded}, {"narrow", narrow},       {"ties", ties},
    {"full", full},       {"empty", empty},     {"haphazard", haphazard}, {NULL, NULL},
};

const Group KVADRATER_GROUPS[] = {
    {20, CASES({"empty", 1, 1}, {"midgame", 6, 1}, {"midgame", 10, 2}, {"crowded", 10, 3}, {"narrow", 10, 4},
               {"ties", 9, 5}, {"full", 10, 6}, {"haphazard", 4, 259}, {"haphazard", 6, 35}, {"crowded", 7, 163},
               {"crowded", 7, 513}, {"haphazard", 9, 2744}, {"crowded", 9, 639}, {"narrow", 10, 3})},
    {30, CASES({"midgame", 60, 1}, {"crowded", 100, 2}, {"narrow", 100, 3}, {"ties", 80, 4}, {"full", 89, 5},
               {"haphazard", 20, 1}, {"haphazard", 40, 2}, {"haphazard", 100, 3})},
    {50, CASES({"midgame", 1000, 1}, {"crowded", 1000, 2}, {"narrow", 1000, 3}, {"ties", 1000, 4}, {"full", 1000, 5},
               {"empty", 1000, 6}, {"haphazard", 1000, 7}, {"empty", 1000, 421})},
    {0, NULL},
};
