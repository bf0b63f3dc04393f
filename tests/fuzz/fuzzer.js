// Runs libFuzzer on one task, starting from generated inputs. c/platform/fuzz.c has the format of a case.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { engine, text } from "../support/engine.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

const VERB_COUNT = 5;
const PASTED_BYTES = ["\\xc2\\xa0", "\\xe2\\x88\\x92", "\\xef\\xbb\\xbf", "\\x0d\\x0a", "2147483647", "1000000000"];

export const buildFuzzer = () =>
  execFileSync("make", ["--silent", "--jobs=2", "--directory", join(ROOT, "c"), "fuzz"], { stdio: "inherit" });

function writeSeeds(folder, { id, shapes, size }) {
  for (const shape of shapes)
    for (const chosen of [size.min, Math.ceil((size.min + size.usual) / 2), size.usual]) {
      const input = text(engine.generate(id, { shape, size: chosen }));
      const body = Buffer.from(`${input}@${engine.solve(id, input).output}`);
      for (let verb = 0; verb < VERB_COUNT; verb++)
        writeFileSync(
          join(folder, `${shape}-${chosen}-${verb}`),
          Buffer.concat([Buffer.of(verb, 1, 128, 128, 128), body]),
        );
    }
}

/** A case that fails is kept in .build/. `flags` are libFuzzer's, and say when to stop. */
export function fuzz(task, flags) {
  const [corpus, dictionary] = [scratchFolder(), join(scratchFolder(), "dictionary")];
  writeSeeds(corpus, task);
  writeFileSync(dictionary, PASTED_BYTES.map((bytes) => `"${bytes}"\n`).join(""));
  const fixed = [
    "-max_len=6000",
    "-timeout=120",
    `-dict=${dictionary}`,
    `-artifact_prefix=${join(ROOT, ".build", task.id)}-`,
  ];
  const { status, stderr } = spawnSync(join(ROOT, ".build/nio-fuzz"), [...fixed, ...flags, corpus], {
    env: { ...process.env, NIO_TASK: task.id },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { passed: status === 0, runs: Number(stderr.match(/Done (\d+) runs/)?.[1] ?? 0), log: stderr.slice(-4000) };
}
