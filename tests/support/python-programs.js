// Python as students and contestants write it. `prints` is the whole output, and `ends` what a failed run must report.
// The full tier holds all of it against a native python3.
import { fails, lacks } from "./script-endings.js";

const raw = String.raw;
const PATH = `100000\n${Array.from({ length: 99_999 }, (_, n) => `${n} ${n + 1}\n`).join("")}`;
const READ_TREE = `import sys, threading
sys.setrecursionlimit(10**6)
n = int(input())
next_to = [[] for _ in range(n)]
for line in sys.stdin:
    a, b = map(int, line.split())
    next_to[a].append(b)
    next_to[b].append(a)
`;
const IN_A_THREAD = `
threading.stack_size(1 << 29)
thread = threading.Thread(target=lambda: print(depth(0, -1)))
thread.start()
thread.join()`;

export const PYTHON_PROGRAMS = {
  "lru_cache in a thread with a large stack": {
    megabytes: 256,
    input: PATH,
    source: `from functools import lru_cache\n${READ_TREE}
@lru_cache(maxsize=None)
def depth(u, parent):
    most = 0
    for v in next_to[u]:
        if v != parent:
            most = max(most, depth(v, u))
    return most + 1${IN_A_THREAD}`,
    prints: "100000\n",
  },
  "recursion through max and a generator": {
    megabytes: 256,
    input: PATH,
    source: `${READ_TREE}
def depth(u, parent):
    return 1 + max((depth(v, u) for v in next_to[u] if v != parent), default=0)${IN_A_THREAD}`,
    prints: "100000\n",
  },
  "recursion through any and map": {
    source: `import sys
sys.setrecursionlimit(10**5)
def reaches(n):
    return n == 5000 or any(reaches(m) for m in (n + 1, n + 2))
def count(n):
    return 1 + sum(map(count, range(n - 1, n) if n else []))
print(reaches(0), count(5000))`,
    prints: "True 5001\n",
  },
  "recursion through another function, a lambda and join": {
    source: `import sys
sys.setrecursionlimit(10**5)
def outer(n): return sum(inner(m) for m in [n])
def inner(n): return n and 1 + outer(n - 1)
word = lambda n: "".join(word(m) for m in [n - 1]) if n else "x"
print(outer(3000), word(3000))`,
    prints: "3000 x\n",
  },
  "its own file": { source: "print(open(__file__).read(5))", prints: "print\n" },
  "recursion just within the default limit": {
    source: "import sys\ndef f(n): return n and 1 + f(n - 1)\nprint(f(995), sys.getrecursionlimit())",
    prints: "995 1000\n",
  },
  "long chains that are freed": {
    source: `class Node:
    def __init__(self, after): self.after = after
def chain(link):
    head = None
    for _ in range(100000): head = link(head)
for link in (Node, lambda head: (1, head), lambda head: [head], lambda head: {"a": head}): chain(link)
print("freed")`,
    prints: "freed\n",
  },
  "64 bits, and ways to read, write and stop": {
    input: "3 æ\n",
    source: `import atexit, os, resource, sys
from array import array
from fractions import Fraction
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
words = os.read(0, os.fstat(0).st_size or 99).decode().split()
atexit.register(print, "last")
if __name__ == "__main__":
    sys.stdout.write(f"{words} {sys.maxsize} {array('l', [2**40])[0]} {Fraction(2, 4)} ")
    exit()`,
    prints: "['3', 'æ'] 9223372036854775807 1099511627776 1/2 last\n",
  },
  "sys.maxsize as a bound, and a search over a huge range": {
    source: `import sys, array
from bisect import bisect_left, bisect_right
from itertools import islice
print(list(islice("ab", sys.maxsize)), "abc"[1:sys.maxsize], isinstance(array.array("i"), array.array))
print(bisect_left(range(10**18), 10**30, key=lambda x: x * x), bisect_right(range(9), 4, key=abs), bisect_left([1, 5], 5))`,
    prints: "['a', 'b'] bc True\n1000000000000000 5 1\n",
  },
  "a template that replaces both streams": {
    input: "20 22\n",
    source: `import os, sys
from io import BytesIO, IOBase
class Fast(IOBase):
    def __init__(self, file):
        self.fd, self.held = file.fileno(), BytesIO()
        self.writable = "r" not in file.mode
        self.write = (lambda text: self.held.write(text.encode())) if self.writable else None
    def flush(self):
        if self.writable:
            os.write(self.fd, self.held.getvalue())
            self.held = BytesIO()
sys.stdin, sys.stdout = Fast(sys.stdin), Fast(sys.stdout)
print(sum(map(int, os.read(sys.stdin.fd, 99).split())))`,
    prints: "42\n",
  },
  "the devices by name": {
    input: "7\n",
    source: raw`def main():
    with open("/dev/stdout", "w") as out, open("/dev/stderr", "w") as log:
        out.write(open("/dev/stdin").read())
        log.write("done\n")
main()`,
    prints: "7\n",
  },
  "a writer that is never closed": { source: 'write = open(1, "w").write\nwrite("kept")', prints: "kept" },
  "a writer inside a function that exits": {
    source: 'import sys\ndef main():\n    out = open(1, "w")\n    out.write("kept")\n    sys.exit()\nmain()',
    prints: "kept",
  },
  "an object that prints when it is freed": {
    source: 'import os\nclass Out:\n    def __del__(self): os.write(1, b"late")\nout = Out()',
    prints: "late",
  },
  "a closed output": { source: "import sys\nprint(1)\nsys.stdout.close()", prints: "1\n" },
  "os._exit, which flushes nothing and cannot be caught": {
    source: 'import os\nprint("a", flush=True)\nprint("lost")\ntry: os._exit(0)\nexcept BaseException: print("caught")',
    prints: "a\n",
  },
  "print mixed with the buffer below it": {
    source: raw`import sys
print("text")
sys.stdout.buffer.write(b"bytes\n")`,
    prints: "bytes\ntext\n",
  },
  "many lines": { source: "for n in range(20000): print(n % 2)", prints: "0\n1\n".repeat(10_000) },
  "mapped input": {
    input: "1 2 3\n",
    source: "import mmap\nprint(mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline().split())",
    prints: "[b'1', b'2', b'3']\n",
  },
  "fileinput, and a file only if it is there": {
    input: "a\nb\n",
    source: `import fileinput, os, sys
if os.path.exists("input.txt"): sys.stdin = open("input.txt")
print([line.strip() for line in fileinput.input()], sys.stdin.isatty())`,
    prints: "['a', 'b'] False\n",
  },
  "clocks, pauses and an optional package": {
    source: `import gc, os, sys, time, random, datetime
try: import __pypy__
except ImportError: pass
gc.disable(); os.system("pause"); time.sleep(0.01); random.seed(1)
print(time.process_time(), time.perf_counter(), datetime.datetime.now(), file=sys.stderr)
print(random.randint(1, 10**18), random.getrandbits(64))`,
    prints: "656247381085762038 14799178230035213023\n",
  },
  "the rest of the usual library": {
    source: `import copy, dataclasses, decimal, enum, graphlib, hashlib, heapq, json, operator, queue, re, statistics, string, typing
@dataclasses.dataclass(order=True)
class Point: x: int
waiting = queue.PriorityQueue(); waiting.put(Point(2)); waiting.put(Point(1))
print(waiting.get(), statistics.median_low([1, 2]), decimal.Decimal(1) / 8, hashlib.md5(b"").hexdigest()[:4])`,
    prints: "Point(x=1) 1 0.125 d41d\n",
  },
  "a prompt": {
    input: "4\n",
    source: '\nprint(int(input("Tall: ")) * 2)',
    prints: "Tall: 8\n",
    notes: [{ cause: "prompt", params: { text: "Tall: " }, line: 2 }],
  },

  "an index past the end": fails(
    "a = [1, 2, 3]\nprint('before')\nfor i in range(3):\n    a[i + 1] += 1",
    4,
    "python-index",
    { name: "a", index: "3", length: 3, last: 2 },
    { prints: "before\n" },
  ),
  "an index in a table, inside a function": fails("def f(g, c):\n    return g[0][c]\nf([[1]], -2)", 2, "python-index", {
    name: "g[0]",
    index: "-2",
    length: 1,
    last: 0,
  }),
  "an index whose variable is gone": fails(
    "i = 9\na = [1]\nprint([a[i] for i in range(2)])",
    3,
    "python-index-unknown",
  ),
  "an index that reads input": fails("[][int(input())]", 1, "python-index-unknown", undefined, { input: "1\n2\n" }),
  "an empty heap": fails("import heapq\nheapq.heappop([])", 2, "python-empty"),
  "an empty deque": fails("from collections import deque\ndeque().popleft()", 2, "python-empty"),
  "a missing key": fails("seen = {}\nseen[1, 'a'] += 1", 2, "python-key", { key: "(1, 'a')" }),
  "two numbers in one int": fails(
    "n = int(input())",
    1,
    "python-number-several",
    { text: "'3 4'" },
    { input: "3 4\n" },
  ),
  "a word in int": fails("int('3.5')", 1, "python-number", { text: "'3.5'" }),
  "readline past the end": fails("import sys\nint(sys.stdin.readline())", 2, "python-number-blank"),
  "a list in int": fails("int('1 2'.split())", 1, "python-number-list"),
  "input past the end": fails("input()\ninput()", 2, "python-end-of-input", undefined, { input: "1 2\n" }),
  "next past the end": fails("next(iter([]))", 1, "python-exhausted"),
  "too few values": fails("a, b, c = 1, 2", 1, "python-too-few", { wanted: "3", found: "2" }),
  "too many values": fails("a, b = map(int, '123')", 1, "python-too-many", { wanted: "2" }),
  "a misspelt name": fails("høyde = 1\nprint(høide)", 2, "python-name", { name: "høide" }),
  "a global that is assigned": fails("n = 0\ndef f():\n    n += 1\nf()", 3, "python-unbound", { name: "n" }),
  "a division by zero": fails("def f():\n  return 1 // 0\nf()", 2, "python-division"),
  "endless recursion": fails("def f(n):\n    return f(n + 1)\nf(0)", 2, "recursion-limit"),
  "endless recursion under a raised limit": fails(
    "import sys\nsys.setrecursionlimit(10**5)\ndef f(n): return f(n + 1)\nf(0)",
    3,
    "recursion-limit",
  ),
  "text minus a number": fails("'3' - 1", 1, "python-operands", { operator: "-", left: "str", right: "int" }),
  "text compared with a number": fails("'3' < 1", 1, "python-operands", { operator: "<", left: "str", right: "int" }),
  "text plus a number": fails("'3' + 1", 1, "python-joining"),
  "a float as an index": fails("[1][2 / 2]", 1, "python-whole-number", { type: "float" }),
  "text in range": fails("range('3')", 1, "python-whole-number", { type: "str" }),
  "the result of sort": fails("a = [2, 1].sort()\nprint(a[0])", 2, "python-none"),
  "a variable called sum": fails("sum = 0\nsum([1])", 2, "python-not-callable"),
  "an indexed map": fails("map(int, '1')[0]", 1, "python-not-indexable", { type: "map" }),
  "a loop over a number": fails("for i in 3: pass", 1, "python-not-iterable"),
  "a changed text": fails("s = 'a'\ns[0] = 'b'", 2, "python-immutable"),
  "a list in a set": fails("{[1]}", 1, "python-unhashable"),
  "a missing argument": fails("def f(a): pass\nf()", 2, "python-arguments", { name: "f" }),
  "joined numbers": fails("' '.join([1])", 1, "python-needs-text"),
  "a method from another language": fails("[].push(1)", 1, "python-attribute", { type: "list", name: "push" }),
  "a set that grows in its loop": fails("s = {1}\nfor x in s: s.add(x + 1)", 2, "python-changed-in-loop"),
  "the largest of nothing": fails("max([])", 1, "python-no-extreme"),
  "a value that is not there": fails("[1].index(2)", 1, "python-not-found"),
  "too many digits": fails("print(10**5000)", 1, "python-digits"),
  "a failed assert": fails("assert 1 > 2", 1, "script-assert"),
  "a file": fails("open('input.txt')", 1, "script-file", { name: "input.txt" }),
  "an exception of its own": fails("class Stuck(Exception): pass\nraise Stuck('no way')", 2, "script-exception", {
    text: "Stuck: no way",
  }),
  "an error inside the library": fails("import statistics\nstatistics.median([])", 2, "script-exception"),
  "an exception that cannot be printed": fails(
    "import sys\nsys.stderr.close()\nclass E(Exception): __str__ = None\nraise E",
    4,
    "script-exception",
  ),
  "an exit code": fails("import sys\nsys.exit(3)", 2, "exit-code", { code: 3 }),
  "an exit with a message": fails("exit('impossible')", 1, "exit-code", { code: 1 }),
  "a misspelt module": fails("import maths", 1, "python-misspelt-module", { name: "maths", meant: "math" }),
  "a misspelt package": fails("import nmupy", 1, "python-misspelt-module"),
  "a misspelt import": fails("from collections import Deque", 1, "script-exception"),

  numpy: lacks("import sys\nimport numpy as np", 2, "python-package", { name: "numpy" }),
  "a package that we have never heard of": lacks("from atcoder.dsu import DSU", 1, "python-package", {
    name: "atcoder",
  }),
  turtle: lacks("from turtle import distance", 1, "python-package", { name: "turtle" }),
  "recursion through a key": lacks(
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and sorted([n - 1], key=f)[0]\nf(50000)",
    undefined,
    "python-stack",
  ),
  "a huge range's length": lacks("len(range(10**12))", 1, "python-width"),
  "a pool of processes": lacks("import multiprocessing\nmultiprocessing.Pool(2)", 2, "threads"),
  "a pool of threads": lacks(
    "from concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor().submit(print).result()",
    2,
    "threads",
  ),
  "a thread that waits for another": lacks(
    "import queue, threading\nq = queue.Queue()\nthreading.Thread(target=q.get).start()\nq.put(1)",
    3,
    "threads",
  ),
  asyncio: lacks("import asyncio\nasync def main(): pass\nasyncio.run(main())", 3, "threads"),
  "the use of resources": lacks("import resource\nresource.getrusage(0)", 2, "module", { name: "resource.getrusage" }),

  "an endless loop": {
    source: 'print("start", end="")\nn = 0\nwhile True:\n    n += 1',
    prints: "start",
    ends: { status: "time-limit", line: 4 },
  },
  "an endless loop that catches everything": {
    source: "def spin():\n    while True: pass\nwhile True:\n    try: spin()\n    except: pass",
    ends: { status: "time-limit", line: 2 },
  },
  "a loop of slow searches": {
    source: "a = list(range(300000))\nwhile True: -1 in a",
    ends: { status: "time-limit", line: 2 },
  },
  "one enormous power": { source: "print(1)\nx = 7 ** 10**8", prints: "1\n", ends: { status: "time-limit", line: 2 } },
  "an empty Queue": { source: "import queue\nqueue.Queue().get()", ends: { status: "time-limit", line: 2 } },
  "endless output": { source: "while True: print('x' * 99)", ends: { status: "output-limit" } },
  "endless growth": { source: "a = []\nwhile True: a.append([1] * 999)", ends: { status: "memory-limit", line: 2 } },
  "a recursion that fills the memory": {
    source: "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)\nf(0)",
    ends: { status: "memory-limit", line: 3 },
    notes: [{ cause: "python-deep", params: { depth: 10_000 } }],
  },
  "a list of a thousand million": { source: "\na = [0] * 10**9", ends: { status: "memory-limit", line: 2 } },
  "a list too long for 32 bits": { source: "[0] * 10**12", ends: { status: "memory-limit", line: 1 } },
  "a missing colon": { source: "x = 1\nif x\n  pass", ends: { status: "compile-error", line: 2 } },
  "a call that never comes back": {
    source: 'import itertools\nprint("start")\nsum(itertools.repeat(0))',
    prints: "start\n",
    ends: { status: "time-limit" },
  },
};

/** Each takes `N` elements. The number is the bytes for each in a 64-bit CPython 3.11, which the full tier measures. */
export const PYTHON_MEMORY = {
  zeros: ["a = [0] * N", 8],
  "zeros appended to two lists": ["a, b = [], []\nfor i in range(N): a.append(0); b.append(0)", 16],
  "zeros that are soon freed": ["for i in range(9999): pass\ndef f():\n    a = [0] * N\n    print(a[5])\nf()", 8],
  "a table": ["a = [[0] * 1000 for _ in range(N // 1000)]", 8],
  ints: ["a = list(range(N))", 40],
  "large ints": ["a = [i << 35 for i in range(N)]", 56],
  floats: ["a = [i / 3 for i in range(N)]", 40],
  strings: ["a = [str(i) for i in range(N)]", 72],
  "split words": ["print(len(('123456 ' * N).split()))", 79],
  "one text": ["a = 'x' * N", 1],
  tuples: ["a = [(i, i + 1) for i in range(N)]", 136],
  "short lists": ["a = [[] for i in range(N)]\nfor b in a: b.append(1)", 104],
  "small dicts": ["a = [{1: 1, 2: 2} for i in range(N)]", 232],
  objects: ["class P:\n    def __init__(self): self.x = self.y = 1\na = [P() for i in range(N)]", 104],
  "a bytearray": ["a = bytearray(N)", 1],
  "rows of bytearrays": ["a = [bytearray(1000) for _ in range(N // 1000)]", 1.08],
  "an array": ["from array import array\na = array('i', [1]) * N", 4],
  "a deque": ["from collections import deque\na = deque(range(N))", 40],
};

/** These grow in leaps, or free much on the way, so the full tier compares them at one size. */
export const PYTHON_TABLES = {
  "a dict of ints": "a = {i: i + 1 for i in range(500000)}",
  "a dict of words": "a = {}\nfor i in range(400000): a[str(i)] = 1",
  "a dict of pairs": "a = {(i, i % 7): 0 for i in range(300000)}",
  "a set": "a = set()\nfor i in range(600000): a.add(i * 7)",
  "a heap of pairs": "import heapq\na = []\nfor i in range(300000): heapq.heappush(a, (i * 7919 % 99991, i))",
  "numbers from split words": "a = list(map(int, ('123456 ' * 500000).split()))\na.sort()",
  "a growing array": "from array import array\na = array('q')\nfor i in range(4000): a.extend([i] * 1000)",
  "a deep recursion":
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n, a): return n and 1 + f(n - 1, a)\nf(300000, 0)",
  "a cache": "from functools import cache\n@cache\ndef f(a, b): return a + b\nfor i in range(300000): f(i, 1)",
};
