"""Turns an uncaught exception into a verdict, a line and the values for a sentence that a beginner can read."""

import ast
import difflib
import errno
import itertools
import os
import re
import sys
import traceback

from .ending import NAME, print_error
from .values import brief

OWN_FOLDER = os.path.dirname(__file__)
# These are spelt almost like a module of the standard library, but are no misspelling of it.
PACKAGES = {"numpy", "ujson", "orjson", "bitarray", "toml", "pytz"}
NEEDS_THREADS = re.compile(r"multiprocessing|concurrent|asyncio|subprocess|_thread|webloop")

# The exception's class, a pattern for its message, and the cause. Named groups become the sentence's values.
CAUSES = [
    (EOFError, "", "python-end-of-input"),
    (StopIteration, "", "python-exhausted"),
    (RecursionError, "", "recursion-limit"),
    (ZeroDivisionError, "", "python-division"),
    (AssertionError, "", "script-assert"),
    (IndexError, "from (an )?empty|^index out of range$", "python-empty"),
    (IndexError, "out of range|cannot fit", "python-index-unknown"),
    (KeyError, "from an empty|is empty", "python-empty"),
    (UnboundLocalError, r"variable '(?P<name>\w+)'", "python-unbound"),
    (NameError, r"'(?P<name>\w+)'", "python-name"),
    (ValueError, r"(literal for int.*|to float): b?'(\s|\\n)*'$", "python-number-blank"),
    (ValueError, r"(literal for int.*|to float): b?(?P<text>'[-\d.]+ [-\d. ]+(\\n)?'?)$", "python-number-several"),
    (ValueError, r"(literal for int.*|to float): b?(?P<text>.*)", "python-number"),
    (ValueError, r"not enough values .*?(?P<wanted>\d+), got (?P<found>\d+)", "python-too-few"),
    (ValueError, r"too many values .*?(?P<wanted>\d+)", "python-too-many"),
    (ValueError, r"(?P<name>max|min)\(\) .*empty", "python-no-extreme"),
    (ValueError, "not in (list|tuple|deque)|substring not found", "python-not-found"),
    (ValueError, "Exceeds the limit", "python-digits"),
    (TypeError, "NoneType", "python-none"),
    (AttributeError, "NoneType", "python-none"),
    (TypeError, r"for (?P<operator>[^\s:]+).*: '(?P<left>\w+)' and '(?P<right>\w+)'", "python-operands"),
    (TypeError, r"'(?P<operator>\S+)' not supported .* '(?P<left>\w+)' and '(?P<right>\w+)'", "python-operands"),
    (TypeError, r'only concatenate (?P<left>\w+) \(not "(?P<right>\w+)"', "python-joining"),
    (TypeError, r"indices must be integers.*not '?(?P<type>\w+)", "python-whole-number"),
    (TypeError, r"'(?P<type>\w+)' object cannot be interpreted as an integer", "python-whole-number"),
    (TypeError, r"multiply sequence by non-int of type '(?P<type>\w+)'", "python-whole-number"),
    (TypeError, r"'(?P<type>\w+)' object is not callable", "python-not-callable"),
    (TypeError, r"'(?P<type>\w+)' object is not subscriptable", "python-not-indexable"),
    (TypeError, r"'(?P<type>\w+)' object is not iterable", "python-not-iterable"),
    (TypeError, r"unpack non-iterable (?P<type>\w+)", "python-not-iterable"),
    (TypeError, r"'(?P<type>str|tuple|bytes)' object does not support item assignment", "python-immutable"),
    (TypeError, r"unhashable type: '(?P<type>\w+)'", "python-unhashable"),
    (TypeError, r"(?P<name>\w+)\(\) (missing \d+ required|takes .*argument)", "python-arguments"),
    (TypeError, r"(?P<name>int|float)\(\) argument must be .* not 'list'", "python-number-list"),
    (TypeError, r"expected str instance, (?P<type>\w+) found", "python-needs-text"),
    (TypeError, r"write\(\) argument must be str, not (?P<type>\w+)", "python-needs-text"),
    (AttributeError, r"'(?P<type>[\w.]+)' (object )?has no attribute '(?P<name>\w+)'", "python-attribute"),
    (RuntimeError, "changed size during iteration|mutated during iteration", "python-changed-in-loop"),
    (FileNotFoundError, r": '(?P<name>.*)'", "script-file"),
]


def own_entries(error):
    """The entries of the traceback that are in the student's program, from the outermost call."""
    entry, entries = error.__traceback__, []
    while entry:
        if entry.tb_frame.f_code.co_filename == NAME:
            entries.append(entry)
        entry = entry.tb_next
    return entries


def line_of(error):
    entries = own_entries(error)
    return entries[-1].tb_lineno if entries else None


def failed_subscript(entry, tree):
    """The `a[i]` that raised, if working out `a` and `i` once more is sure to give the same values."""
    place = next(itertools.islice(entry.tb_frame.f_code.co_positions(), entry.tb_lasti // 2, None))
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and place == place_of(node):
            gone_names = comprehension_names(tree, node)
            return node if all(is_repeatable(part, gone_names) for part in ast.walk(node)) else None


def place_of(node):
    return node.lineno, node.end_lineno, node.col_offset, node.end_col_offset


def comprehension_names(tree, inner):
    """The variables of the comprehensions around a node. They are gone once the exception has left."""
    around = [node for node in ast.walk(tree) if hasattr(node, "generators") and inner in ast.walk(node)]
    targets = [loop.target for node in around for loop in node.generators]
    return {name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name)}


def is_repeatable(node, gone_names):
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) in ("len", "int", "ord", "abs", "min", "max")
    return not isinstance(node, ast.NamedExpr) and getattr(node, "id", None) not in gone_names


def index_values(error, tree):
    """The index and the length behind an IndexError, which Python's own message leaves out."""
    entry = own_entries(error)[-1]
    node = failed_subscript(entry, tree)
    variables = {**entry.tb_frame.f_globals, **entry.tb_frame.f_locals}
    try:
        items, index = (eval(ast.unparse(part), variables) for part in (node.value, node.slice))
        if not -len(items) <= index < len(items):
            return {"name": ast.unparse(node.value), "index": str(index), "length": len(items), "last": len(items) - 1}
    except Exception:
        pass  # The sentence does without the values.


def message_of(error):
    try:
        return str(error)
    except Exception:
        return ""  # The program's own `__str__` is broken.


def closest(name, names):
    return next(iter(difflib.get_close_matches(name, names, 1, cutoff=0.8)), None)


def missing_module(name):
    """A misspelt module is the program's mistake. Any other may well be installed on a real judge."""
    known = {module for module in sys.stdlib_module_names if module[0] != "_"} | PACKAGES
    meant = name not in known and name[0] != "_" and closest(name.lower(), known)
    if meant:
        return {"status": "run-time-error", "cause": "python-misspelt-module", "params": {"name": name, "meant": meant}}
    return {"status": "unsupported", "cause": "python-package", "params": {"name": name}}


def platform_limit(error):
    """The ending if a limit of the task or of the browser was met, and else None."""
    message = message_of(error) if isinstance(error, (OverflowError, RuntimeError)) else ""
    if isinstance(error, MemoryError) or re.search("index-sized integer|repeated .* too long", message):
        return {"status": "memory-limit"}
    if "Stack overflow" in message:
        return {"status": "unsupported", "cause": "python-stack"}
    if re.search("C (unsigned )?long$|size_t", message):
        return {"status": "unsupported", "cause": "python-width"}
    innermost = list(traceback.walk_tb(error.__traceback__))[-1][0].f_code.co_filename
    not_implemented = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    if not_implemented or NEEDS_THREADS.search(innermost) or "can't start new thread" in message:
        return {"status": "unsupported", "cause": "threads"}
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return missing_module(error.name)


def explain(error, tree):
    """The cause, and the values for its sentence."""
    if isinstance(error, IndexError) and (values := index_values(error, tree)):
        return "python-index", values
    message = message_of(error)
    for kind, pattern, cause in CAUSES:
        if isinstance(error, kind) and (match := re.search(pattern, message)):
            values = {name: text[:60] for name, text in match.groupdict().items()}
            return cause, {**values, "error": type(error).__name__}
    if isinstance(error, KeyError) and error.args:
        return "python-key", {"key": brief(error.args[0])}
    return "script-exception", {"text": f"{type(error).__name__}: {message[:200]}".removesuffix(": ")}


def print_traceback(error):
    trace = traceback.TracebackException(type(error), error, error.__traceback__.tb_next, limit=-20)
    trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(OWN_FOLDER)]
    print_error("".join(trace.format()))


def describe(error, tree):
    sys.setrecursionlimit(1000)  # The program may have lowered it.
    print_traceback(error)
    ending = platform_limit(error)
    if not ending:
        cause, params = explain(error, tree)
        ending = {"status": "run-time-error", "cause": cause, "params": params}
    return {**ending, "line": line_of(error)}
