"""Ends a run, and tells the page how."""

import os
import sys
from json import dumps
from os import write

NAME = "solution.py"
SUSPECT_DEPTH = 10_000

# What did not end the run, but may explain a wrong answer.
notes = []
# Called with the ending and its exception, if the run is being traced.
listeners = []


def current_line():
    """The line of the student's program that is running, also from inside a library."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != NAME:
        frame = frame.f_back
    return frame and frame.f_lineno


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except Exception:
            pass  # It is closed, is in the middle of a write, or is an object of the program's with no flush.


def print_error(text):
    """Works even if the program has closed or replaced `sys.stderr`."""
    flush(sys.__stderr__)
    write(os.open("/dev/stderr", os.O_WRONLY), text.encode(errors="replace"))


def note_depth():
    """A limit that is passed this deep in a recursion was most likely passed because of it."""
    frame, depth = sys._getframe(), 0
    while frame and depth <= SUSPECT_DEPTH:
        frame, depth = frame.f_back, depth + 1
    if frame:
        notes.append({"cause": "python-deep", "params": {"depth": SUSPECT_DEPTH}})


def finish(ending, error=None):
    """Never returns: the write makes the runner leave the interpreter."""
    for listener in listeners:
        listener(ending, error)
    flush(sys.__stderr__)
    write(os.open("/dev/ending", os.O_WRONLY), dumps({**ending, "notes": notes}).encode())


def stop_here(status, **more):
    """Ends the program on the line that it has reached, and keeps what it has printed."""
    line = current_line()
    note_depth()
    flush(sys.stdout, sys.__stdout__)
    finish({"status": status, "line": line, **more})


def for_exit(code, line):
    """What `sys.exit(code)` means for the verdict."""
    if code is not None and not isinstance(code, int):
        print_error(f"{code}\n")
        code = 1
    if (code or 0) % 256 == 0:
        return {"status": "finished"}
    return {"status": "run-time-error", "cause": "exit-code", "params": {"code": code % 256}, "line": line}
