import packed from "wasm:";

/** The module is inlined in the bundle, so that no host has to serve it, and gzipped, so that its base64 stays small. */
export async function compileEngine() {
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}
