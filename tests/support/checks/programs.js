// Joins many small cases into one program, which runs the one whose number is its input's first word. That saves compiles.

/**
 * A case is [what it should say, the body of a function, declarations before it]. `@` marks the line that is at fault.
 * `$` is the case's number, which keeps global names apart. The globals `zero`, `one` and `three` hold what they say.
 */
export function joinCases(language, cases) {
  const headers =
    language === "c"
      ? ["assert", "stdbool", "stdio", "stdlib", "string"].map((name) => `#include <${name}.h>`)
      : ["#include <bits/stdc++.h>", "using namespace std;"];
  const lines = [...headers, "int zero = 0, one = 1, three = 3;"];
  const expected = cases.map(([says, body, before = ""], number) => {
    const text = `${before}\nvoid case$(void) {\n${body}\n}`.replaceAll("$", number).split("\n");
    const marked = text.findIndex((line) => line.includes("@"));
    const line = marked < 0 ? undefined : lines.length + marked + 1;
    lines.push(...text.map((part) => part.replace("@", "")));
    return { says, line, body, input: `${number}\n4 5 6 7 8 9\nabcdefghij\n` };
  });
  const calls = cases.map((_, number) => `if (number == ${number}) case${number}();`);
  lines.push(`int main() { int number; scanf("%d", &number); ${calls.join(" ")} }`);
  return { source: lines.join("\n"), expected };
}
