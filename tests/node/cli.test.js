import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SITE_FILES } from "../../web/build/site-files.js";
import { NIO, nio, startServing } from "../support/command.js";
import { engine, taskFile, tasks, text } from "../support/engine.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

const SAMPLE = "8 8 4\n8 1\n3 6\n1 4\n2 1\n";
const cwd = scratchFolder();
const run = (args, input) => nio(args, { cwd, input });
const write = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const shell = (script) => spawnSync("bash", ["-c", script], { cwd, encoding: "utf8", env: { ...process.env, NIO } });
write("sample.in", SAMPLE);

function assertFails({ status, stdout, stderr }, wantedStatus, pattern) {
  assert.equal([status, stdout], [wantedStatus, ""], stderr);
  assert.match(stderr, pattern);
  assert.not.match(stderr, /^\s+at /m);
}

test("--version and --help, also for each command", () => {
  assert.is(run(["--version"]).stdout, `${JSON.parse(readFileSync(join(ROOT, "package.json"))).version}\n`);
  const overview = run(["--help"]);
  assert.is(overview.status, 0);
  for (const name of ["list", "solve", "validate", "check", "generate", "test", "stress", "export", "site", "serve"]) {
    assert.match(overview.stdout, `\n  ${name} `);
    assert.match(run([name, "--help"]).stdout, `Usage: nio ${name} `);
  }
  assert.is(run(["help", "serve"]).stdout, run(["serve", "-h"]).stdout);
});

test("bad usage exits with 2, and names the fault", () => {
  const misuses = [
    [[], /Usage/],
    [["slove"], /unknown command 'slove'.*solve/s],
    [["constructor"], /unknown command/],
    [["solve"], /missing required argument 'TASK'/],
    [["solve", "chess"], /no task "chess".*kvadrater/],
    [["solve", "kvadrater", "a", "b"], /too many arguments/],
    [["solve", "kvadrater", "--fast"], /unknown option '--fast'/],
    [["solve", "kvadrater", "--lang"], /--lang.*argument missing/],
    [["solve", "kvadrater", "--lang=sv"], /'sv' is invalid.*en, nb/],
    [["solve", "kvadrater", "absent.in"], /absent.in: no such file/],
    [["solve", "kvadrater", "."], /is a folder/],
    [["list", "--json=1"], /unknown option '--json=1'/],
    [["check", "kvadrater", "-", "-"], /Only one/],
    [["generate", "kvadrater", "--size", "1e3"], /--size.*takes a whole number/],
    [["generate", "kvadrater", "--size", "1001"], /from 1 to 1000/],
    [["generate", "kvadrater", "--shape", "round"], /no shape "round".*midgame/],
    [["serve", "--port", "70000"], /0 to 65535/],
    [["site", "sample.in"], /is a file/],
  ];
  for (const [args, pattern] of misuses) assertFails(run(args), 2, pattern);
});

test("list", () => {
  assert.equal(
    run(["list"]).stdout.match(/^\w+/gm),
    engine.tasks.map(({ id }) => id),
  );
  assert.equal(JSON.parse(run(["list", "--json"]).stdout), engine.tasks);
});

for (const { id } of tasks)
  test(`${id}: solves its sample and generates what the API does`, async () => {
    const [{ input, output }] = await taskFile(id, "samples");
    assert.equal(run(["solve", id], input), { status: 0, stdout: output, stderr: "" });
    assert.is(run(["generate", id, "--seed", "9"]).stdout, text(engine.generate(id, { seed: 9 })));
  });

test("solve reads a file, a redirection and a named pipe", () => {
  for (const source of ["sample.in", "< sample.in", "- < sample.in", "<(cat sample.in)"])
    assert.is(shell(`"$NIO" solve kvadrater ${source}`).stdout, "5 2 4\n", source);
});

test("an error has its file, line and column, in either language, also far into a file", () => {
  write("bad.in", `8 8 1${"\n".repeat(300000)}  x 1\n`);
  assertFails(run(["solve", "kvadrater", "bad.in"]), 1, /^bad\.in:300001:3: Expected .*"x"\.\n$/);
  assertFails(run(["solve", "kvadrater", "--lang", "nb"], "8 x"), 1, /^<stdin>:1:3: Ventet /);
  assertFails(run(["solve", "kvadrater"], ""), 1, /empty/);
});

test("solve gives a notice where validate refuses", () => {
  const { status, stdout, stderr } = run(["solve", "kvadrater"], "2000 1 0");
  assert.equal([status, stdout], [0, "1 1 1\n"]);
  assert.match(stderr, /^<stdin>:1:1: notice: /);
  assertFails(run(["validate", "kvadrater"], "2000 1 0"), 1, /^<stdin>:1:1: In the contest/);
  assert.equal(run(["validate", "kvadrater", "sample.in"]), { status: 0, stdout: "", stderr: "" });
});

test("check blames the answer or the input", () => {
  write("wrong.ans", "5 2 3\n");
  assert.equal(run(["check", "kvadrater", "sample.in", "-"], "5 2 4"), {
    status: 0,
    stdout: "Accepted.\n",
    stderr: "",
  });
  assertFails(run(["check", "kvadrater", "sample.in", "wrong.ans"]), 1, /^wrong\.ans:1:\d+: .*square of 4/);
  assertFails(run(["check", "kvadrater", "-", "wrong.ans"], "8 8"), 1, /^<stdin>:1:4: /);
});

test("an endless pipe and a huge file are refused", () => {
  assertFails(shell('yes 1 | "$NIO" solve kvadrater'), 1, /larger than 500 MB/);
  write("huge", "");
  truncateSync(join(cwd, "huge"), 5e9);
  assertFails(run(["solve", "kvadrater", "huge"]), 1, /^huge:1:1: .*larger than 500 MB/);
  assertFails(run(["check", "kvadrater", "sample.in", "huge"]), 1, /^huge:1:1: /);
});

test("under a cap on memory, piped input is solved, and sizes past the cap are refused", () => {
  const capped = (task, input) => shell(`ulimit -d 400000; echo "${input}" | "$NIO" solve ${task}`);
  assert.is(capped("kvadrater", "3 3 0").stdout, "1 1 3\n");
  assertFails(capped("demning", "20001 20001 0 0 1"), 1, /at most 20,000/);
  assertFails(capped("brutopia", "5 2000000000"), 1, /at most 10,000,000/);
});

test("a closed pipe gets one line", () => {
  const { stderr } = shell('"$NIO" generate motested --size 100000 | head -c 1');
  assert.match(stderr, /^nio: The output was closed[^\n]*\n$/);
});

test("site writes, updates, and leaves other files alone", () => {
  mkdirSync(join(cwd, "www"));
  write("www/CNAME", "mine");
  assert.is(run(["site", "www"]).status, 0);
  assert.ok(existsSync(join(cwd, "www/runtimes/index.js")));
  write("www/app.js", "stale");
  assert.is(run(["site", "www", "--no-runtimes"]).status, 0);
  for (const name of SITE_FILES)
    assert.ok(read(`www/${name}`) === readFileSync(join(ROOT, "dist", name), "utf8"), name);
  assert.equal([read("www/CNAME"), readdirSync(join(cwd, "www/runtimes"))], ["mine", []]);
});

test("site replaces and removes nothing that it did not write", () => {
  mkdirSync(join(cwd, "blog"));
  write("blog/index.html", "mine");
  assertFails(run(["site", "blog"]), 2, /index\.html is there already/);
  assert.equal([readdirSync(join(cwd, "blog")), read("blog/index.html")], [["index.html"], "mine"]);

  mkdirSync(join(cwd, "odd"));
  write("odd/.nio-site.json", JSON.stringify({ version: 1, files: ["../sample.in"] }));
  assert.is(run(["site", "odd", "--no-runtimes"]).status, 0);
  assert.is(read("sample.in"), SAMPLE);
  write("odd/.nio-site.json", "{");
  assertFails(run(["site", "odd"]), 2, /damaged/);
});

test("serve gives the site and its runtimes, nothing else, and tells of a busy port", async () => {
  const { url, stop } = await startServing(NIO, ["serve", "--port", "0"]);
  try {
    const get = async (path) => {
      const response = await fetch(url + path, { headers: { connection: "close" } });
      return [response.status, response.headers.get("content-type").split(";")[0], await response.text()];
    };
    assert.equal(await get("?from=test"), [200, "text/html", readFileSync(join(ROOT, "dist/index.html"), "utf8")]);
    assert.equal((await get("embed.js")).slice(0, 2), [200, "text/javascript"]);
    assert.match((await get("runtimes/index.js"))[2], /clang.*python/);
    for (const path of ["cli.js", "..%2fpackage.json", "runtimes/absent.js", "%"]) assert.is((await get(path))[0], 404);
    assertFails(run(["serve", "--port", new URL(url).port]), 2, /is in use.*--port/);
  } finally {
    await stop();
  }
});

test.run();
