"""Ends a run, and tells the page how."""

import json
import os
import sys

NAME = "solution.py"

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


def finish(ending, error=None):
    """Never returns: the write makes the runner leave the interpreter."""
    for listener in listeners:
        listener(ending, error)
    flush(sys.__stderr__)
    os.write(os.open("/dev/ending", os.O_WRONLY), json.dumps({**ending, "notes": notes}).encode())


def stop_here(status, **more):
    """Ends the program on the line that it has reached, and keeps what it has printed."""
    line = current_line()
    flush(sys.stdout, sys.__stdout__)
    finish({"status": status, "line": line, **more})


def for_exit(code, line):
    """What `sys.exit(code)` means for the verdict."""
    if code is not None and not isinstance(code, int):
        print(code, file=sys.__stderr__)
        code = 1
    if (code or 0) % 256 == 0:
        return {"status": "finished"}
    return {"status": "run-time-error", "cause": "exit-code", "params": {"code": code % 256}, "line": line}
