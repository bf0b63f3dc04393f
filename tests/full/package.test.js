// The package, installed in empty folders outside the checkout, from a tarball and from a git URL.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import * as assert from "uvu/assert";
import { startServing } from "../support/command.js";
import { hostSuite, publishedFolder, writePage } from "../support/hosts.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
import { visitor } from "../support/visitor.js";

const test = hostSuite("the package");

/** Without the settings that `npm test` hands down about this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name)),
);
const run = (cwd, [command, ...args], input) =>
  execFileSync(command, args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
const copy = (path, folder) =>
  cpSync(join(ROOT, path), join(folder, path), { recursive: true, preserveTimestamps: true });

/** The files as they are now, committed or not. Packing builds, which must not happen under the other suites' feet. */
function copyOfProject() {
  const folder = scratchFolder();
  const paths = run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const path of paths) if (path && existsSync(join(ROOT, path))) copy(path, folder);
  return folder;
}

function install(...args) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args]);
  return folder;
}

const TYPED_PROGRAM = `
import { createEngine, InputError, type Task } from "nio-playground";
import type { NioTask } from "nio-playground/element";
const engine = await createEngine();
const task: Task = engine.tasks[0];
const output: string = engine.solve(task.id, "3 3 0").output;
export const stepOf = (element: NioTask): number => element.step;
// @ts-expect-error The element has no such property.
export const missing = (element: NioTask) => element.answer;
// @ts-expect-error A number is not an input.
export const misuse = () => engine.solve(task.id, 7);
try {
  engine.validate(task.id, "x");
} catch (error) {
  if (error instanceof InputError) console.log(output.trim(), error.code, error.line.toFixed());
}`;

async function assertInstalled(folder, serveFlags, paths) {
  assert.is(run(folder, ["npx", "--no-install", "nio", "solve", "kvadrater"], "3 3 0"), "1 1 3\n");

  writeFileSync(join(folder, "typed.ts"), TYPED_PROGRAM);
  run(folder, [
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  ]);
  assert.is(run(folder, [process.execPath, "typed.js"]), "1 1 3 not_a_number 1\n");

  const { url, stop } = await startServing("npx", ["--no-install", "nio", "serve", "--port", "0", ...serveFlags], {
    cwd: folder,
    env,
  });
  try {
    for (const path of paths) {
      const response = await fetch(url + path);
      assert.ok(response.ok && (await response.text()).length > 0, path);
    }
  } finally {
    await stop();
  }
}

let fromTarball;

test("the tarball is under 8 MB, and works with nothing to compile", async () => {
  const project = copyOfProject();
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"));
  copy(".build/wasm", project);
  run(project, ["npm", "pack"]);
  const tarball = join(
    project,
    readdirSync(project).find((name) => name.endsWith(".tgz")),
  );
  assert.ok(statSync(tarball).size < 8_000_000, `it has ${statSync(tarball).size} bytes`);

  fromTarball = install(tarball);
  const installed = join(fromTarball, "node_modules/nio-playground");
  assert.equal(
    readdirSync(installed).filter((name) => !/\.md$|^LICENSE$/.test(name)),
    ["dist", "package.json"],
  );
  await assertInstalled(fromTarball, [], ["", "embed.js", "nio-playground.html", "runtimes/index.js"]);
  const licenses = readFileSync(join(installed, "dist/LICENSES.txt"), "utf8");
  for (const name of ["@codemirror/view", "lit-html", "d3-zoom", "fflate", "sirv"])
    assert.match(licenses, `\n${name} `);
  const ofRuntimes = [
    "LLVM Exceptions",
    "Rich Felker",
    "Emscripten authors",
    "Mozilla Public License",
    "PSF is making",
  ];
  for (const words of ofRuntimes) assert.match(licenses, words);
});

test("the element works through a bundler, which splits off the tabs", async ({ serve, open }) => {
  const site = `${await serve(publishedFolder())}course/nio`;
  writeFileSync(
    join(fromTarball, "main.js"),
    `import { setSiteUrl } from "nio-playground/element"; setSiteUrl("${site}");
    import { createEngine } from "nio-playground"; createEngine().then((engine) => { window.engine = engine; });`,
  );
  const outdir = join(fromTarball, "public");
  await build({
    entryPoints: [join(fromTarball, "main.js")],
    outdir,
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
  });
  const withLearn = readdirSync(outdir).filter((name) =>
    readFileSync(join(outdir, name), "utf8").includes("Show hint"),
  );
  assert.ok(withLearn.length > 0 && !withLearn.includes("main.js"), withLearn.join());
  const name = writePage(
    outdir,
    "index.html",
    '<script type="module" src="main.js"></script><nio-task task="kvadrater"></nio-task>',
  );

  const page = await open((await serve(outdir)) + name);
  await visitor(page).solves();
  await visitor(page).learns();
  await visitor(page).judges("python");
  assert.is(await page.evaluate(() => engine.solve("kvadrater", "2 2 0").output), "1 1 2\n");
});

test("a git URL builds itself", async () => {
  const project = copyOfProject();
  const git = (...args) => run(project, ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message", "The working tree");
  await assertInstalled(install("--omit=optional", `git+file://${project}`), ["--no-runtimes"], ["", "embed.js"]);
});

test.run();
