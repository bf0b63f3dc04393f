"""Runs a student's program inside Pyodide as if it were `python3 solution.py` on a 64-bit judge."""

import array
import ast
import atexit
import functools
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
import types
from io import IOBase

import deep_recursion

NAME = "solution.py"
# Packages that some judges install. Any other missing module is the program's own mistake.
COMMON_PACKAGES = {"numpy", "scipy", "sortedcontainers", "networkx", "numba"}


def run_thread_now(thread):
    """There are no threads, but a program that starts one for its larger stack only waits for it anyway."""
    try:
        thread.run()
    except SystemExit:
        pass


def wide_array(code, *items, narrow_array=array.array):
    """Makes the type code "l" 64 bits wide. A subclass would slow down every a[i]."""
    return narrow_array({"l": "q", "L": "Q"}.get(code, code), *items)


def imitate_judge():
    sys.maxsize = 2**63 - 1
    functools._lru_cache_wrapper = deep_recursion.memoise
    threading.Thread.start = run_thread_now
    threading.Thread.join = lambda thread, timeout=None: None
    threading.Thread.is_alive = lambda thread: False
    threading.stack_size = lambda size=0: 0
    array.array = wide_array
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.__dict__.update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None
    os._exit = sys.exit
    sys.argv = [NAME]
    sys.setrecursionlimit(1000)
    atexit._clear()


def report(ending):
    sys.__stderr__.flush()
    os.write(os.open("/dev/ending", os.O_WRONLY), json.dumps(ending).encode())


def import_ahead(tree):
    """Imports the program's modules once, instead of in every run."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            if name in sys.stdlib_module_names - {"this", "antigravity"}:
                try:
                    importlib.import_module(name)
                except ImportError:
                    pass  # the program's own import will report it


def prepare():
    """Compiles the program, whose text is on standard input."""
    global program
    source = open(0, encoding="utf-8-sig", closefd=False).read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        tree = ast.parse(source, NAME)
        program = compile(deep_recursion.rewrite(tree), NAME, "exec")
    except SyntaxError as error:
        traceback.print_exception(error, limit=0)
        return report({"status": "compile-error", "line": error.lineno or 1})
    import_ahead(tree)
    return report({"status": "finished"})


def describe(error):
    """Prints the traceback of an uncaught exception, and says what it means for the verdict."""
    sys.last_exc = error  # freeing a deep traceback would overflow the browser's stack
    frames = error.__traceback__.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == NAME]
    ending = {"status": "run-time-error", "cause": "exception", "line": lines[-1] if lines else None}
    module = (getattr(error, "name", None) or "").split(".")[0] if isinstance(error, ImportError) else None
    if isinstance(error, ModuleNotFoundError) and module in COMMON_PACKAGES | sys.stdlib_module_names:
        ending.update(status="unsupported", cause="module", params={"name": module})
    elif isinstance(error, RecursionError) and "Stack overflow" in str(error):
        ending.update(status="unsupported", cause="python-stack")
    elif isinstance(error, RecursionError):
        ending.update(cause="recursion-limit")
    elif isinstance(error, OverflowError) and ("C long" in str(error) or "ssize_t" in str(error)):
        ending.update(status="unsupported", cause="python-width")
    trace = traceback.TracebackException(type(error), error, frames, limit=-20)
    trace.stack[:] = [frame for frame in trace.stack if frame.filename not in (__file__, deep_recursion.__file__)]
    print("".join(trace.format()), end="", file=sys.__stderr__)
    return ending


def execute():
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    try:
        exec(program, main.__dict__)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            return {"status": "run-time-error", "cause": "exit-code", "params": {"code": stop.code}}
    except BaseException as error:
        return describe(error)
    return {"status": "finished"}


def run():
    """Runs the program on the standard streams."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    ending = execute()
    atexit._run_exitfuncs()
    # Python would flush the program's own writers, such as open(1, "w"), as it shut down.
    own = [value for value in vars(sys.modules["__main__"]).values() if isinstance(value, IOBase)]
    for stream in (*own, sys.stdout, sys.__stdout__):
        try:
            stream.flush()
        except (OSError, ValueError):
            pass
    report(ending)


imitate_judge()
