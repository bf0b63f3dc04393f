// Programs that use about as many megabytes natively as their input says. tests/full/c-faithful.test.js confirms it.
import { cpp } from "./c-habits.js";

const c = (globals, body) => ({
  language: "c",
  source: `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${globals}
int main() { long n; int zero = 0; scanf("%ld %d", &n, &zero); n <<= 20; ${body} }`,
});

export const MEMORY_USERS = {
  "zeros from memset, in a far larger array": c("char a[400 << 20];", 'memset(a, 0, n); printf("%d", a[zero]);'),
  "one zero on each page": c(
    "char a[400 << 20];",
    'for (long i = 0; i < n; i += 4096) a[i] = zero; printf("%d", a[9]);',
  ),
  "the used part of a calloc": c("", 'char *a = calloc(400 << 20, 1); memset(a, zero, n); printf("%d", a[n + zero]);'),
  "blocks that are freed in turn": c(
    "char *volatile small;",
    'for (int i = 3; i >= 0; i--) { char *a = malloc(n - i * n / 8); small = malloc(1 << 16); memset(a, 1, n - i * n / 8); printf("%d", a[zero]); free(a); }',
  ),
  "arrays on the stack": c(
    "char *volatile seen; int dive(long n, int zero) { char a[1 << 16]; seen = a; memset(a, zero, sizeof a); return n > 0 ? dive(n - sizeof a, zero) + a[zero] : 0; }",
    'printf("%d", dive(n, zero));',
  ),
  "the frames of a deep recursion": c(
    `long sums[9];
__attribute__((noinline)) long dive(long n, long a, long b) { if (n <= 0) return 0; long below = dive(n - 32, b, a + 1); sums[a % 9] += below * b; return below + n; }`,
    'printf("%ld", dive(n, zero, 1) + sums[zero]);',
  ),
  "the nodes of a map, and small queues": {
    language: "cpp",
    source: cpp(`int main() { long n; cin >> n; n <<= 19; map<int, int> m; for (int i = 0; i < n / 48; i++) m[i] = 0;
  vector<queue<int>> queues(n / 690); for (auto &q : queues) q.push(1); cout << m.size() + queues.size(); }`),
  },
};
