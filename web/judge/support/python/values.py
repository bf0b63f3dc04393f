"""Describes a program's values for the stepper. The work is bounded, and none of the program's own code is run."""

from array import array
from collections import deque
from itertools import islice

ROW_CELLS = 100
GRID_ROWS = 30
GRID_COLUMNS = 30
CELL_LENGTH = 40
TEXT_LENGTH = 200
ITEMS_IN_A_CELL = 8

SEQUENCES = (list, tuple, deque, array, bytearray)
SETS = (set, frozenset)
SAFE_TO_SHOW = {"NoneType", "bool", "float", "complex", "range", "Fraction", "Decimal"}
# Values of one of these types are shown alike whenever they are equal.
SIMPLE = ({int}, {str}, {bool}, set())


def base_of(value, kinds):
    return next((kind for kind in kinds if issubclass(type(value), kind)), None)


def first_items(value, base, count):
    """Goes by way of the built-in type, as a subclass may have methods of its own."""
    return tuple(islice(dict.items(value) if base is dict else base.__iter__(value), count))


def attributes_of(value):
    """The fields of an object of one of the program's own classes, and else None."""
    kind = type(value)
    if kind.__module__ != "__main__":
        return None
    names = [name for name in getattr(kind, "__slots__", ()) if isinstance(name, str)] + ["__dict__"]
    fields = {}
    for name in names:
        try:
            fields[name] = object.__getattribute__(value, name)
        except AttributeError:
            pass
    return {**fields.pop("__dict__", {}), **fields}


def brief(value, length=CELL_LENGTH, depth=2):
    """Like `repr`, but short."""
    text = brief_parts(value, length, depth)
    return text if len(text) <= length else text[: length - 1] + "…"


def brief_parts(value, length, depth):
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 4000 else f"≈ {'-' * (value < 0)}2**{value.bit_length()}"
    if kind in (str, bytes):
        return repr(value[:length])
    if kind.__name__ in SAFE_TO_SHOW and kind.__module__ != "__main__":
        return repr(value)
    base = base_of(value, (dict, *SEQUENCES, *SETS))
    fields = None if base else attributes_of(value)
    if not base and fields is None:
        return f"<{kind.__name__}>"

    def inner(item):
        return brief(item, length, depth - 1)

    count = ITEMS_IN_A_CELL if depth else 0
    items = first_items(value if base else fields, base or dict, count)
    if base is dict:
        parts = [f"{inner(key)}: {inner(item)}" for key, item in items]
    else:
        parts = [inner(item) for item in items] if base else [f"{name}={inner(item)}" for name, item in items]
    if (base.__len__(value) if base else len(fields)) > count:
        parts.append("…")
    if not base or (base in SETS and not parts):
        return f"{kind.__name__}({', '.join(parts)})"
    opening, closing = "()" if base is tuple else "{}" if base in (dict, *SETS) else "[]"
    return opening + ", ".join(parts) + closing


class Values:
    """Numbers each description, so that a value that stays the same is sent only once."""

    def __init__(self):
        self.numbers = {}
        self.unsent = []
        self.simple_rows = {}
        # Roughly the microseconds that describing has taken, counted so that every machine cuts at the same step.
        self.work = 0

    def number(self, **description):
        key = tuple(description.items())
        if key not in self.numbers:
            self.numbers[key] = len(self.numbers)
            self.unsent.append(description)
        self.work += 3
        return self.numbers[key]

    def texts(self, items):
        texts = tuple(map(brief, items))
        self.work += sum(map(len, texts)) + len(texts)
        return texts

    def row(self, value, base, count):
        items = first_items(value, base, count)
        shape = {"shape": "set" if base in SETS else "row", "type": type(value).__name__, "length": base.__len__(value)}
        kinds = set(map(type, items))
        if kinds not in SIMPLE:
            return self.number(**shape, cells=self.texts(items))
        key = (*shape.values(), *kinds, items)
        if key not in self.simple_rows:
            self.simple_rows[key] = self.number(**shape, cells=items if base is str else self.texts(items))
        self.work += 8
        return self.simple_rows[key]

    def mapping(self, fields, name):
        pairs = first_items(fields, dict, GRID_ROWS)
        keys = self.texts(key for key, _ in pairs) if name is None else tuple(str(key) for key, _ in pairs)
        cells = self.texts(item for _, item in pairs)
        shape = {"shape": "map" if name is None else "object", "type": name or type(fields).__name__}
        return self.number(**shape, length=dict.__len__(fields), keys=keys, cells=cells)

    def describe(self, value, dimensions=0):
        """Text is split into letters only if the program indexes it, and `dimensions` says how deep it does."""
        if type(value) is str and dimensions and value:
            return self.row(value, str, ROW_CELLS)
        base = base_of(value, (dict, *SEQUENCES, *SETS))
        if base is dict:
            return self.mapping(value, None)
        if not base:
            fields = attributes_of(value)
            if fields:
                return self.mapping(fields, type(value).__name__)
            return self.number(shape="text", text=brief(value, TEXT_LENGTH))
        rows = first_items(value, base, GRID_ROWS) if base in SEQUENCES else ()
        # Pairs and words read better in a row, unless the program treats them as a table.
        row_kinds = (*SEQUENCES, str) if dimensions > 1 else (list, array, bytearray)
        if rows and all(type(row) in row_kinds for row in rows):
            numbers = tuple(self.row(row, type(row), GRID_COLUMNS) for row in rows)
            return self.number(shape="grid", type=type(value).__name__, length=base.__len__(value), rows=numbers)
        return self.row(value, base, ROW_CELLS)
