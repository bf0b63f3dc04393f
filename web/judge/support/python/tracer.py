"""Records a run for the stepper. A step is a line that has just run, with the variables as it left them."""

import ast
import dis
import inspect
import io
import json
import os
import sys
import types

from . import ending, exceptions
from .values import Values, brief

MOST_STEPS = 5000
# A program with many large tables is cut sooner, so that recording takes a few seconds at most.
MOST_WORK = 2_000_000
MOST_BYTES = 3_000_000
CALLS_SHOWN = 8
MOST_VARIABLES = 60

NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, io.IOBase)
LOOPS = (ast.For, ast.While)
PLAIN_STATEMENTS = {
    ast.FunctionDef: "defined",
    ast.ClassDef: "defined",
    ast.Import: "imported",
    ast.ImportFrom: "imported",
    ast.Break: "break",
    ast.Continue: "continue",
}


def statements_by_line(tree):
    """A statement that goes over several lines is one step. Of those that share a line, the first stands for it."""
    statements = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            body = getattr(node, "body", None) or [case.pattern for case in getattr(node, "cases", [])]
            last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno
            decorators = getattr(node, "decorator_list", [])
            for line in range(decorators[0].lineno if decorators else node.lineno, last + 1):
                statements.setdefault(line, node)
    return statements


def index_variables(tree):
    """For each name that is indexed, the variables that index it in each dimension: `a[i][j]` gives [[i], [j]]."""
    found = {}
    for node in ast.walk(tree):
        depth, inner = 0, node
        while isinstance(inner, ast.Subscript):
            depth, inner = depth + 1, inner.value
        if 0 < depth <= 2 and isinstance(inner, ast.Name) and not isinstance(node.slice, ast.Slice):
            dimensions = found.setdefault(inner.id, [])
            dimensions.extend([] for _ in range(depth - len(dimensions)))
            if isinstance(node.slice, ast.Name) and node.slice.id not in dimensions[depth - 1]:
                dimensions[depth - 1].append(node.slice.id)
    return found


def decision(statement, next_line):
    """Which way an `if` or a loop went, as far as the next line tells, or what a statement with no value did."""
    if not isinstance(statement, (ast.If, *LOOPS)) or statement.body[0].lineno == statement.lineno:
        return PLAIN_STATEMENTS.get(type(statement))
    entered = next_line is not None and statement.body[0].lineno <= next_line <= statement.body[-1].end_lineno
    if isinstance(statement, ast.For):
        return "round" if entered else "done"
    return "true" if entered else "false"


def is_followed(code):
    """Lambdas, generator expressions and the bodies of classes are part of the line that they are on."""
    is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith(("<", "__annotate"))
    return code.co_filename == ending.NAME and (is_function or code.co_name == "<module>")


class LineByLine(io.FileIO):
    """Standard input that is never read ahead, so that its position tells how much the program has read."""

    def readinto(self, target):
        count = super().readinto(target)
        wanted = bytes(target[:count]).find(b"\n") + 1 or count
        self.seek(wanted - count, os.SEEK_CUR)
        return wanted


def bytes_read():
    try:
        return os.lseek(0, 0, os.SEEK_CUR)
    except OSError:
        return None  # The program has closed it.


class Call:
    """A running function, or the program's top level."""

    def __init__(self, frame, serial, line=None):
        self.frame = frame
        # It tells this call from others of the same function. The last step has none, and shows no changes.
        self.serial = serial
        # The line that has begun and is not yet recorded.
        self.line = line
        self.raising = False


class Tracer:
    def __init__(self, tree):
        self.statements = statements_by_line(tree)
        self.indexes = index_variables(tree)
        stored = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        self.assigned = {node.id for node in stored}
        self.values = Values()
        self.calls = []
        self.serials = self.steps = self.bytes = 0
        self.program_frame = self.last_error = None
        self.device = os.open("/dev/trace", os.O_WRONLY)
        self.send(indexes=self.indexes)

    def send(self, **message):
        self.bytes += os.write(self.device, json.dumps(message).encode())

    def first_line(self, line):
        return self.statements[line].lineno if line in self.statements else line

    def describe_call(self, call):
        frame = call.frame
        at_top = frame.f_code.co_name == "<module>"
        variables = [
            (name, self.values.describe(value, len(self.indexes.get(name, ()))))
            for name, value in list((frame.f_globals if at_top else frame.f_locals).items())
            if (name in self.assigned or not at_top) and name != "_" and not issubclass(type(value), NOT_DATA)
        ]
        name = "" if at_top else frame.f_code.co_name
        shown = tuple(variables[:MOST_VARIABLES])
        return self.values.number(serial=call.serial, name=name, line=call.line, variables=shown)

    def record(self, kind, line, **more):
        ending.flush(sys.__stdout__)
        shown = self.calls[:1] + self.calls[1:][-CALLS_SHOWN:]
        calls = [self.describe_call(call) for call in shown]
        step = {"kind": kind, "line": line, "calls": calls, "depth": len(self.calls), "read": bytes_read(), **more}
        self.send(step=step, values=self.values.unsent)
        self.values.unsent.clear()
        self.steps += 1

    def on_event(self, frame, event, argument):
        if event == "call" and not is_followed(frame.f_code):
            return None
        self.values.work += 1
        try:
            if self.steps <= MOST_STEPS and self.values.work < MOST_WORK and self.bytes < MOST_BYTES:
                getattr(self, f"on_{event}")(frame, argument)
                return self.on_event
        except RecursionError:
            pass  # The program is so near its limit that there is no room for the tracer's own calls.
        sys.settrace(None)  # The program goes on, so that its end can be shown.
        os.write(self.device, b'{"cut": true}')

    def on_call(self, frame, _):
        self.serials += 1
        if not self.calls:
            self.program_frame = frame
            self.calls.append(Call(frame, self.serials))
            return self.record("start", None)
        code = frame.f_code
        line = self.first_line(frame.f_lineno)
        resumed = line != self.first_line(code.co_firstlineno)
        self.calls.append(Call(frame, self.serials, line if resumed else None))
        arguments = [brief(frame.f_locals.get(name), 16, depth=0) for name in code.co_varnames[: code.co_argcount]]
        self.record("resume" if resumed else "call", line, text=f"{code.co_name}({', '.join(arguments)})")

    def on_line(self, frame, _):
        call, line = self.calls[-1], self.first_line(frame.f_lineno)
        statement = self.statements.get(call.line)
        loops_on_one_line = isinstance(statement, LOOPS) and statement.body[0].lineno == statement.lineno
        if call.line and not call.raising and (line != call.line or loops_on_one_line):
            self.record("line", call.line, decision=decision(statement, line))
        call.line, call.raising = line, False

    def on_return(self, frame, value):
        call = self.calls[-1]
        if len(self.calls) == 1 and call.line and not call.raising:
            self.record("line", call.line, decision=decision(self.statements.get(call.line), None))
        elif call.line and not call.raising:
            yields = dis.opname[frame.f_code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")
            self.record("yield" if yields else "return", call.line, text=brief(value))
        self.calls.pop()

    def on_exception(self, frame, details):
        call, error = self.calls[-1], details[1]
        if isinstance(error, StopIteration):
            return  # This is how a loop over a generator ends.
        call.raising = True
        if error is not self.last_error and not isinstance(error, (SystemExit, GeneratorExit)):
            self.record("raise", call.line, text=type(error).__name__)
        self.last_error = error

    def on_ending(self, result, error):
        """Records the last step from the frames themselves, as tracing may have stopped long before."""
        sys.settrace(None)
        if error:
            places = [(entry.tb_frame, entry.tb_lineno) for entry in exceptions.own_entries(error)]
        else:
            places = running_places() or [(self.program_frame, None)]
        self.calls = [Call(frame, None, line) for frame, line in places if is_followed(frame.f_code)]
        self.record("end", result.get("line"))


def running_places():
    frame, places = sys._getframe(), []
    while frame:
        if frame.f_code.co_filename == ending.NAME:
            places.append((frame, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def start(tree):
    lines = io.BufferedReader(LineByLine(0, closefd=False))
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(lines, encoding="utf-8", newline="\n")
    sys.stdin.mode = "r"
    tracer = Tracer(tree)
    ending.listeners.append(tracer.on_ending)
    sys.settrace(tracer.on_event)
