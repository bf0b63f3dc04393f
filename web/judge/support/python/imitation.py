"""Makes this 32-bit interpreter with one thread look like Python on a 64-bit Linux judge."""

import array
import ast
import atexit
import bisect
import builtins
import functools
import io
import itertools
import os
import signal
import sys
import threading
import time
import types
import weakref

from . import deep_recursion
from .ending import current_line, finish, for_exit, notes, stop_here

LARGEST_SIZE = sys.maxsize
COMMAND_NOT_FOUND = 127 << 8

opened_files = weakref.WeakSet()


def refuse(name):
    stop_here("unsupported", cause="module", params={"name": name})


def imitate_threads():
    """A thread runs to its end when it is started. That serves a program that only wants a larger stack."""
    started = []

    def start(thread):
        if type(thread) is threading.Timer or "concurrent." in str(getattr(thread._target, "__module__", "")):
            stop_here("unsupported", cause="threads")
        started.append(thread)
        try:
            thread.run()
        except SystemExit:
            pass

    def wait(condition, timeout=None):
        if started:
            stop_here("unsupported", cause="threads")
        if timeout is None:
            stop_here("time-limit", cause="waits-forever")
        return False

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Thread.is_alive = lambda thread: False
    threading.Condition.wait = wait
    threading.stack_size = lambda size=0: 0


def imitate_system():
    def sleep(seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            pass  # A loop in Python can be stopped at the time limit.

    def missing_resource(name):
        if name.startswith(("RLIM", "RUSAGE", "getrusage", "getpagesize", "prlimit")):
            refuse(f"resource.{name}")
        raise AttributeError(f"module 'resource' has no attribute '{name}'")

    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.__dict__.update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None
    resource.__getattr__ = missing_resource
    time.sleep = sleep
    signal.alarm = lambda seconds: seconds and refuse("signal.alarm")
    signal.setitimer = lambda *values: refuse("signal.setitimer")
    os.system = lambda command: COMMAND_NOT_FOUND  # as for `pause` and `cls`
    os._exit = lambda code: finish(for_exit(code, current_line()))
    sys.platform = "linux"
    atexit._clear()


def note_prompts():
    plain_input = builtins.input

    def input(prompt="", /):
        if prompt != "" and not notes and str(prompt).strip():
            notes.append({"cause": "prompt", "params": {"text": str(prompt)[:60]}, "line": current_line()})
        return plain_input(prompt)

    builtins.input = input


def remember_files():
    """Python's own shutdown would close the program's files, such as `open(1, "w")`, and so flush them."""
    plain_open = io.open

    def open(*values, **options):
        file = plain_open(*values, **options)
        opened_files.add(file)
        return file

    builtins.open = io.open = open


def hide_frames(count):
    """The harness's own calls must not use up the program's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(limit + count if 0 < limit < 2**30 else limit)
    sys.setrecursionlimit(1000)


def wide_islice(items, *bounds, narrow_islice=itertools.islice):
    return narrow_islice(items, *(min(bound, LARGEST_SIZE) if type(bound) is int else bound for bound in bounds))


def wide_array(code, *items, narrow_array=array.array):
    """Makes the type code "l" 64 bits wide. A subclass would slow down every a[i]."""
    return narrow_array({"l": "q", "L": "Q"}.get(code, code), *items)


def wide_bisect(narrow_bisect, to_the_right):
    """Lets a binary search on the answer go over `range(10**18)`, whose length does not fit in 32 bits."""

    def search(items, wanted, lo=0, hi=None, *, key=None):
        if type(items) is not range:
            return narrow_bisect(items, wanted, lo, hi, key=key)
        if hi is None:
            hi = items.index(items[-1]) + 1 if items else 0
        while lo < hi:
            middle = (lo + hi) // 2
            value = key(items[middle]) if key else items[middle]
            goes_left = wanted < value if to_the_right else not value < wanted
            lo, hi = (lo, middle) if goes_left else (middle + 1, hi)
        return lo

    return search


def widen_for(tree):
    """These replacements cost time, so only a program that may need them gets them."""
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.Constant) and node.value in ("l", "L") for node in nodes):
        array.array = wide_array
    searches = [node for node in nodes if isinstance(node, ast.Call) and "bisect" in ast.unparse(node.func)]
    if any(keyword.arg == "key" for call in searches for keyword in call.keywords):
        bisect.bisect_left = wide_bisect(bisect.bisect_left, False)
        bisect.bisect = bisect.bisect_right = wide_bisect(bisect.bisect_right, True)


def imitate_judge():
    sys.maxsize = 2**63 - 1
    itertools.islice = wide_islice
    functools._lru_cache_wrapper = deep_recursion.memoise
    imitate_threads()
    imitate_system()
    note_prompts()
    remember_files()
