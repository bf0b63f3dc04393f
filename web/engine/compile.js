import packed from "wasm:";

/** The module is inlined in the bundle, so that no host has to serve it, and gzipped, so that its base64 stays small. */
export async function compileEngine() {
  // Not through a Blob, which a WebKit worker cannot read under file://.
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}
