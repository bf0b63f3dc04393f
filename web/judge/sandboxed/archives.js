// Opens the runtimes that web/cli/runtime-archives.js packs.
import { BrotliDecStream, BrotliStreamResultCode, initSync } from "brotli-dec-wasm/web";
import { parseTar, parseTarGzip } from "nanotar";

const INPUT_STEP = 1 << 20;
const OUTPUT_STEP = 4 << 20;

/** @param {import("nanotar").ParsedTarFileItem[]} entries */
const byName = (entries) => Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()]));

/** @param {Blob} archive */
export const unpack = async (archive) => byName(await parseTarGzip(await archive.arrayBuffer()));

/** It goes in steps, as the decoder's memory never shrinks again. @param {Uint8Array} packed */
function decompress(packed) {
  const decoder = new BrotliDecStream();
  const parts = [];
  for (let at = 0, done = false; !done; ) {
    const step = decoder.decompress(packed.subarray(at, at + INPUT_STEP), OUTPUT_STEP);
    parts.push(step.buf);
    at += step.input_offset;
    done = step.code === BrotliStreamResultCode.ResultSuccess;
    step.free();
  }
  decoder.free();
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The files that loadLlvm() takes. @param {Blob} archive */
export async function unpackClang(archive) {
  const files = await unpack(archive);
  initSync({ module: /** @type {BufferSource} */ (files["brotli.wasm"]) });
  return { ...byName(parseTar(decompress(files["sysroot.tar.br"]))), "llvm.wasm": decompress(files["llvm.wasm.br"]) };
}
