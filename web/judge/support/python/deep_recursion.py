"""Keeps a program's recursion out of C.

Python calls Python without using the browser's stack, but a call that goes by way of C uses it up in a few hundred
levels. Students' programs do that in two ways: through functools' cache, and as in `max(depth(c) for c in children)`.
"""

import ast
import builtins

READS_EVERYTHING = {"sum", "max", "min", "sorted", "list", "tuple", "set"}


def memoise(function, maxsize, typed, cache_info):
    """functools' cache, in Python. A bounded one forgets its oldest entries, many at a time."""
    cache = {}
    counts = [0, 0]

    def wrapper(*args, **keywords):
        key = (args, *keywords.items()) if keywords else args
        if typed:
            key = (key, *map(type, args))
        if key in cache:
            counts[0] += 1
            return cache[key]
        counts[1] += 1
        result = cache[key] = function(*args, **keywords)
        if maxsize is not None and len(cache) > max(maxsize, 0) * 2:
            for old in list(cache)[: len(cache) - maxsize]:
                del cache[old]
        return result

    wrapper.cache_clear = cache.clear
    wrapper.cache_info = lambda: cache_info(*counts, maxsize, len(cache))
    return wrapper


def any_in_python(items):
    for item in items:
        if item:
            return True
    return False


def all_in_python(items):
    for item in items:
        if not item:
            return False
    return True


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def as_generator(node):
    """A generator expression as it is, `map(f, items)` as one, and anything else as None."""
    if isinstance(node, ast.Call) and name_of(node.func) == "map" and len(node.args) == 2:
        function, items = node.args
        call = ast.Call(function, [ast.Name("_item_", ast.Load())])
        return ast.GeneratorExp(call, [ast.comprehension(ast.Name("_item_", ast.Store()), items, [], 0)])
    return node if isinstance(node, ast.GeneratorExp) else None


def rewrite_call(call, recursive_names):
    consumer = getattr(call.func, "id", None)
    generator = call.args and as_generator(call.args[0])
    if not generator or recursive_names.isdisjoint(map(name_of, ast.walk(generator.elt))):
        return
    if consumer in READS_EVERYTHING or getattr(call.func, "attr", None) == "join":
        call.args[0] = ast.ListComp(generator.elt, generator.generators)
    elif consumer in ("any", "all"):
        call.func.id, call.args[0] = f"_{consumer}_in_python", generator


def named_functions(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            yield name_of(node.targets[0]), node.value


def callers_of(name, names_used):
    """The function itself, and those that can lead to it."""
    found, waiting = {name}, [name]
    while waiting:
        callee = waiting.pop()
        new = {caller for caller, used in names_used if callee in used} - found
        found |= new
        waiting += new
    return found


def rewrite(tree):
    """Where a function comes back to itself from a generator that C would read, has Python read it instead."""
    builtins._any_in_python, builtins._all_in_python = any_in_python, all_in_python
    functions = [(name, function) for name, function in named_functions(tree) if name]
    names_used = [(name, set(map(name_of, ast.walk(function)))) for name, function in functions]
    for name, function in functions:
        recursive_names = callers_of(name, names_used)
        for call in [node for node in ast.walk(function) if isinstance(node, ast.Call)]:
            rewrite_call(call, recursive_names)
    return ast.fix_missing_locations(tree)
