// What the quick tests expect of C and C++ is what GCC gives, and it also holds in Firefox and without Memory64.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { textAsBytes } from "../../web/judge/dense-text.js";
import { unpackClang } from "../../web/judge/sandboxed/archives.js";
import { compile, precompileHeader } from "../../web/judge/sandboxed/compile.js";
import { loadLlvm } from "../../web/judge/sandboxed/llvm.js";
import { wasmRunner } from "../../web/judge/sandboxed/wasm-runner.js";
import { launchFirefox } from "../support/browsers.js";
import { HABITS } from "../support/c-habits.js";
import { MEMORY_USERS } from "../support/c-memory.js";
import { runNatively } from "../support/gcc.js";
import { openJudge, runtimeFiles } from "../support/judge.js";

const native = suite("under GCC");
for (const [name, habit] of Object.entries(HABITS))
  native(name, () => assert.is(runNatively(habit).output, habit.prints));
for (const [name, program] of Object.entries(MEMORY_USERS)) {
  native(`${name} take the memory that is asked for`, () => {
    const megabytes = runNatively({ ...program, input: "70 0" }).peakBytes / 2 ** 20;
    assert.ok(megabytes > 66 && megabytes < 77, `it took ${megabytes} MB`);
  });
}
native.run();

const firefox = suite("in Firefox");
let judge;
firefox.before(async () => {
  judge = await openJudge(launchFirefox);
});
firefox.after(() => judge.close());
for (const [name, habit] of Object.entries(HABITS).filter(([, { deep }]) => deep)) {
  firefox(name, async () => {
    const { status, output, ...rest } = await judge.call("run", {
      ...habit,
      megabytes: 256,
      inputs: [habit.input ?? ""],
    });
    assert.equal({ status, output }, { status: "finished", output: habit.prints }, JSON.stringify(rest));
  });
}
firefox.run();

async function hostedCompiler() {
  const files = await runtimeFiles();
  function payloadOf(name, encoding) {
    const currentScript = {};
    const { file } = files.find(({ path }) => path === `runtimes/${name}.js`);
    runInNewContext(readFileSync(file, encoding), { document: { currentScript } });
    return currentScript.payload;
  }
  const { id, parts } = payloadOf("index", "utf8").clang;
  const payloads = Array.from({ length: parts }, (_, part) => payloadOf(`${id}-${part}`, "utf16le"));
  return loadLlvm(await unpackClang(new Blob(payloads.map(({ text, length }) => textAsBytes(text, length)))));
}

const lowered = suite("lowered to 32 bits");
const compiler = {};
lowered.before(async () => {
  WebAssembly.validate = () => false; // Node 20 has no Memory64, but later ones do
  compiler.runTool = await hostedCompiler();
  compiler.header = await precompileHeader(compiler.runTool);
});
for (const [name, { language, source, input = "", repeat = 1, prints, deep }] of Object.entries(HABITS)) {
  if (deep) continue;
  lowered(name, async () => {
    const { wasm, log } = await compile(compiler, language, source);
    assert.ok(wasm, log);
    const { status, output } = await (await wasmRunner(wasm, 256 << 20))(Buffer.from(input.repeat(repeat)));
    assert.equal([status, Buffer.from(output).toString()], ["finished", prints]);
  });
}
lowered.run();
