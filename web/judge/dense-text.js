// Bytes as text for a script in UTF-16, with 15 bits in each character. That adds 7% to the size, where Base64 adds 33%.

const BITS = 15;
/** None of the 32,768 characters from here is a surrogate, a quote or a line break. */
const FIRST = 0x4000;

/** @param {Uint8Array} bytes */
export function bytesAsText(bytes) {
  const codes = new Uint16Array(Math.ceil((bytes.length * 8) / BITS));
  for (let at = 0, next = 0, bits = 0, count = 0; at < codes.length; at++, bits >>>= BITS, count -= BITS) {
    for (; count < BITS; count += 8) bits |= (bytes[next++] ?? 0) << count;
    codes[at] = FIRST + (bits & ((1 << BITS) - 1));
  }
  return new TextDecoder("utf-16le").decode(codes);
}

/** @param {string} text @param {number} length in bytes, as the last character may have room for one more */
export function textAsBytes(text, length) {
  const bytes = new Uint8Array(length);
  for (let at = 0, next = 0, bits = 0, count = 0; at < length; at++, bits >>>= 8, count -= 8) {
    if (count < 8) {
      bits |= (text.charCodeAt(next++) - FIRST) << count;
      count += BITS;
    }
    bytes[at] = bits;
  }
  return bytes;
}
