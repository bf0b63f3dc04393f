#!/usr/bin/env python3
# Accepts any completion of the puzzle, for a judge that cannot compile the engine's own check.
#
# Usage: output_validator.py INPUT ANSWER FEEDBACK_FOLDER < CONTESTANT_OUTPUT
import os
import sys

ACCEPTED, REJECTED = 42, 43
DIGITS = list(b"123456789")


def fault(givens, cells):
    if len(cells) != 81:
        return "Expected 81 digits, and nothing else."
    if any(given != ord("0") and given != cell for given, cell in zip(givens, cells)):
        return "A given digit has been changed."
    for i in range(9):
        corner = i // 3 * 27 + i % 3 * 3
        box = b"".join(cells[corner + 9 * row : corner + 9 * row + 3] for row in range(3))
        for name, unit in ("Row", cells[9 * i : 9 * i + 9]), ("Column", cells[i::9]), ("Box", box):
            if sorted(unit) != DIGITS:
                return f"{name} {i + 1} does not have each digit from 1 to 9."
    return None


def without_spaces(file):
    return b"".join(file.read().split())


with open(sys.argv[1], "rb") as puzzle:
    message = fault(without_spaces(puzzle), without_spaces(sys.stdin.buffer))
if message:
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as feedback:
        print(message, file=feedback)
sys.exit(REJECTED if message else ACCEPTED)
