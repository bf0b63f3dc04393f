// An input or a program inside a link. Format 1 is "1." and then the UTF-8 text, zlib-compressed, in base64url.
// zlib's checksum is what tells a damaged link from a whole one.

/** Browsers take far more, but chat programs and learning platforms cut long links. */
export const MOST_LINK_LENGTH = 8000;
/** Room for the rest of the link. */
const ADDRESS_LENGTH = 200;
export const MOST_UNPACKED_BYTES = 1_000_000;

/** Deflate shrinks text at most about a thousandfold, so small pieces bound the work done before the limit is seen. */
const PIECE_BYTES = 1024;

export class LinkError extends Error {
  /** @param {"damaged" | "huge" | "newer" | "elsewhere"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {string} text */
export async function pack(text) {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} base64url */
async function inflate(base64url) {
  const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
  let [offset, unpacked] = [0, 0];
  const pieces = new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(offset, offset + PIECE_BYTES));
      offset += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    unpacked += part.value.length;
    if (unpacked > MOST_UNPACKED_BYTES) {
      await reader.cancel();
      throw new LinkError("huge");
    }
    parts.push(part.value);
  }
  return new TextDecoder("utf-8", { fatal: true }).decode(await new Blob(parts).arrayBuffer());
}

/** @param {string} packed */
export async function unpack(packed) {
  const [, version, data] = packed.match(/^(\d+)\.([\w-]+)$/) ?? [];
  if (version !== "1") throw new LinkError(Number(version) > 1 ? "newer" : "damaged");
  if (data.length > MOST_UNPACKED_BYTES) throw new LinkError("huge");
  return inflate(data).catch((error) => Promise.reject(error instanceof LinkError ? error : new LinkError("damaged")));
}

/**
 * Gives null for input that is too long for a link.
 *
 * @param {string | Blob} input
 */
export async function packIfShort(input) {
  const packed = typeof input === "string" ? await pack(input) : null;
  return packed && packed.length <= MOST_LINK_LENGTH - ADDRESS_LENGTH ? packed : null;
}
