"""Makes every small change to some right programs, and tells which inputs each changed program gets wrong.

Reads a job as JSON: `programs` (paths), and `tests` and `others`, each a list of [input, output]. An output of null
stands for a Sudoku with several completions. Writes, for each mutant that passes all the tests, the `others` that it
fails. All runs are in this one process, which makes thousands of them quick.
"""

import ast
import io
import json
import resource
import signal
import sys
import warnings

COMPARISONS = {
    ast.Lt: [ast.LtE, ast.NotEq],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.LtE, ast.GtE, ast.NotEq],
    ast.NotEq: [ast.Lt, ast.Gt],
}
OPERATORS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mod, ast.Mod: ast.FloorDiv}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "popleft": "pop", "sorted": "list"}
CPU_SECONDS = 0.15


def altered(node, **fields):
    return type(node)(**{**dict(ast.iter_fields(node)), **fields})


def without(items, index):
    return items[:index] + items[index + 1 :]


def twins_in(tree):
    """Names that stand side by side, such as row and column, are easily mixed up."""
    twins = {}
    for node in ast.walk(tree):
        members = node.elts if isinstance(node, ast.Tuple) else node.args if isinstance(node, ast.Call) else []
        names = [member.id for member in members if isinstance(member, ast.Name)]
        for a, b in zip(names, names[1:]):
            twins.setdefault(a, set()).add(b)
            twins.setdefault(b, set()).add(a)
    return twins


def changed_calls(node):
    name = getattr(node.func, "id", None)
    if name == "abs":
        yield node.args[0]
    if name in ("min", "max") and len(node.args) > 1:
        for index in range(len(node.args)):
            rest = without(node.args, index)
            yield altered(node, args=rest) if len(rest) > 1 else rest[0]
    if name == "range":
        yield ast.Call(ast.Name("reversed", ast.Load()), [node], [])
        bounds = [ast.Constant(0), *node.args] if len(node.args) == 1 else node.args
        for index in (0, 1):
            for step in (ast.Add(), ast.Sub()):
                moved = ast.BinOp(bounds[index], step, ast.Constant(1))
                yield altered(node, args=bounds[:index] + [moved] + bounds[index + 1 :])


def changed_expressions(node, twins):
    match node:
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                for other in COMPARISONS.get(type(op), []):
                    yield altered(node, ops=ops[:index] + [other()] + ops[index + 1 :])
        case ast.BinOp(left=left, op=op, right=right):
            yield from (left, right)
            if type(op) in OPERATORS:
                yield altered(node, op=OPERATORS[type(op)]())
        case ast.BoolOp(op=op, values=values):
            yield altered(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
            for index in range(len(values)):
                rest = without(values, index)
                yield altered(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(id=name, ctx=ast.Load()):
            for other in [OPPOSITES[name]] if name in OPPOSITES else sorted(twins.get(name, [])):
                yield altered(node, id=other)
        case ast.Attribute(attr=name) if name in OPPOSITES:
            yield altered(node, attr=OPPOSITES[name])
        case ast.Call():
            yield from changed_calls(node)


def changed_statements(node):
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Break, ast.Continue, ast.Return)):
        yield ast.Pass()
    match node:
        case ast.If():
            yield altered(node, test=ast.Constant(True))
        case ast.While(test=test, body=body):
            yield ast.If(test, body, [])
        case ast.AugAssign(target=target, value=value):
            yield ast.Assign([target], value)
        case ast.Continue():
            yield ast.Break()
        case ast.Break():
            yield ast.Continue()
        case ast.For(body=[ast.For() as inner]):
            yield altered(inner, body=[altered(node, body=inner.body)])


def mutants_of(node, twins):
    """Yields copies of the tree with one change each, and the changed part before and after."""
    for other in changed_statements(node) if isinstance(node, ast.stmt) else changed_expressions(node, twins):
        yield other, (node, other)
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            for child, change in mutants_of(value, twins):
                yield altered(node, **{field: child}), change
        for index, item in enumerate(value if isinstance(value, list) else []):
            if not isinstance(item, ast.AST):
                continue
            for child, change in mutants_of(item, twins):
                yield altered(node, **{field: value[:index] + [child] + value[index + 1 :]}), change
            if field == "body" and index > 0 and not isinstance(item, ast.FunctionDef):
                swapped = value[: index - 1] + [item, value[index - 1]] + value[index + 1 :]
                yield altered(node, body=swapped), (value[index - 1], item)


def completes(puzzle, output):
    rows = [output[start : start + 9] for start in range(0, 81, 9)]
    boxes = [sum((row[c : c + 3] for row in rows[r : r + 3]), []) for r in (0, 3, 6) for c in (0, 3, 6)]
    keeps_givens = len(output) == 81 and all(given in ("0", digit) for given, digit in zip(puzzle, output))
    return keeps_givens and all(sorted(unit) == list("123456789") for unit in [*rows, *zip(*rows), *boxes])


def out_of_time(*_):
    raise TimeoutError


def is_right(code, text, expected):
    """None if the program runs out of time."""
    sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        try:
            exec(code, {"__name__": "__main__"})
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except TimeoutError:
        return None
    except Exception:
        return False
    output = sys.stdout.getvalue().split()
    return completes(text.split(), output) if expected is None else output == expected.split()


def failures(code, cases):
    """A program that runs out of time may be right but slow, so that ends the search and counts as no failure."""
    for index, case in enumerate(cases):
        right = is_right(code, *case)
        if right is None:
            return
        if not right:
            yield index


def first_line(node):
    return ast.unparse(ast.fix_missing_locations(node)).split("\n")[0]


def judge_mutants(path, job):
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read())
    original = compile(tree, path, "exec")
    assert not list(failures(original, job["tests"] + job["others"])), f"{path} is wrong as it is"
    for mutant, (before, after) in mutants_of(tree, twins_in(tree)):
        try:
            code = compile(ast.fix_missing_locations(mutant), path, "exec")
        except (SyntaxError, ValueError):
            continue
        survives = all(is_right(code, *case) for case in job["tests"])
        change = f"{path}:{before.lineno}: {first_line(before)} => {first_line(after)}"
        yield {"change": change, "survives": survives, "fails": list(failures(code, job["others"])) if survives else []}


def main():
    job = json.load(sys.stdin)
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGVTALRM, out_of_time)
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    json.dump([mutant for path in job["programs"] for mutant in judge_mutants(path, job)], sys.__stdout__)


main()
