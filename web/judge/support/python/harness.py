"""Runs a student's program inside Pyodide as if it were `python3 solution.py` on a judge."""

import ast
import atexit
import importlib
import linecache
import os
import re
import signal
import sys
import traceback
import types

from . import deep_recursion, exceptions, imitation, tracer
from .ending import NAME, finish, flush, for_exit, stop_here

# The command that the runner evaluates, `run` and `execute`.
OWN_FRAMES = 3
# What a program prints in these ways comes out in an order that depends on how `print` is buffered.
BYPASSES_PRINT = re.compile(r"stdout\.buffer|os\.write|_exit|/dev/stdout|open\(1")


def import_ahead():
    """Imports the program's modules once, instead of in every run."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            if name in sys.stdlib_module_names - {"this", "antigravity"}:
                try:
                    importlib.import_module(name)
                except Exception:
                    pass  # The program's own import will report it.


def prepare():
    """Compiles the program, whose text is on standard input. It returns if all is well, for every run to start from."""
    global source, tree, program
    source = open(0, encoding="utf-8-sig", closefd=False).read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        tree = deep_recursion.rewrite(ast.parse(source, NAME))
        program = compile(tree, NAME, "exec")
    except SyntaxError as error:
        traceback.print_exception(error, limit=0)
        finish({"status": "compile-error", "line": error.lineno or 1})
    imitation.widen_for(tree)
    import_ahead()
    flush(sys.stderr)


def open_streams():
    """The first lines are written at once, in case the program gets stuck where no signal reaches it."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stdout.reconfigure(line_buffering=not BYPASSES_PRINT.search(source))


def buffer_output(*_):
    try:
        sys.__stdout__.reconfigure(line_buffering=False)
    except (RuntimeError, ValueError):
        pass  # It is closed, or in the middle of a write. The runner asks again.


def execute(traced):
    """Gives the exception that ended the program, if one did."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    try:
        if traced:
            tracer.start(tree)
        exec(program, main.__dict__)
    except BaseException as error:
        sys.last_exc = error  # Freeing a deep traceback would overflow the browser's stack.
        return error
    finally:
        sys.settrace(None)


def shut_down():
    """Does what prints in Python's own shutdown. Freeing everything would only take time."""
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.__stdout__, *imitation.opened_files)
    variables = vars(sys.modules["__main__"])
    for name in [name for name, value in variables.items() if hasattr(type(value), "__del__")]:
        flush(variables.pop(name))


def set_command(*words):
    """For a package's program, which has arguments and may import the files beside it."""
    sys.argv = list(words)
    sys.path.insert(0, os.path.dirname(words[0]))


def run(traced=False):
    """Runs the program on the standard streams."""
    open_streams()
    with open(NAME, "w", encoding="utf-8") as file:
        file.write(source)
    imitation.hide_frames(OWN_FRAMES)
    error = execute(traced)
    if error:
        signal.signal(signal.SIGUSR1, lambda *_: None)  # The time that explaining takes is not the program's.
    if isinstance(error, SystemExit):
        ending = for_exit(error.code, exceptions.line_of(error))
    else:
        ending = {"status": "finished"} if error is None else exceptions.describe(error, tree)
    shut_down()
    finish(ending, error)


imitation.imitate_judge()
sys.argv = [NAME]
# The runner raises these two. It knows which limit was passed, and sets the status itself.
signal.signal(signal.SIGUSR1, lambda *_: stop_here("time-limit"))
signal.signal(signal.SIGUSR2, buffer_output)
