// Works out how much memory a Python program would take in a 64-bit CPython, from the heap of this 32-bit one.
// Pointers are twice as wide there, while letters, bytes and digits are not, so each block is scaled by what it holds.

/** What a 64-bit CPython takes before the program starts. */
const INTERPRETER_BYTES = 9 << 20;
/** The heap is measured again when it has grown by this share. */
const GROWTH = 1 / 12;
/** It is also measured at times, as holes may have been filled: this many times as long apart as measuring takes. */
const REST = 40;
const LARGE_BLOCK = 1 << 18;
/** Native Python grows a large list in place. This heap leaves holes instead, so it may be far larger than the limit. */
const HEAP_ALLOWANCE = 4;
const PYMEM_DOMAIN_MEM = 1;

/** @param {number} bytes */
const aligned = (bytes) => bytes + (-bytes & 15);

/**
 * Walks the blocks of Emscripten's dlmalloc. A block has two words of header, and then the object. The object's second
 * word is its type, or the fourth where the garbage collector's two links come first.
 *
 * @param {any} module Emscripten's
 * @param {number} arrayType the address of `array.array`
 */
function scaledHeapBytes(module, arrayType) {
  const { HEAPU32: words, HEAPU8: bytes, _PyLong_Type: int, _PyUnicode_Type: str, _PyBytes_Type: byteString } = module;
  const { _PyByteArray_Type: byteArray, _PyList_Type: list, _PyDict_Type: dict } = module;
  const start = module._emscripten_stack_get_base();
  const end = (module._sbrk(0) >>> 2) - 12;
  let total = 0;
  for (let at = start >>> 2, size = 0; at < end; at += size >>> 2) {
    size = words[at + 1] & ~7;
    if (size <= 0) break;
    if (!(words[at + 1] & 2)) continue; // The block is free.
    const type = words[at + 3];
    const collectedType = words[at + 5];
    if (type === int) total += aligned(size + 8);
    else if (type === str) total += aligned(size + 24);
    else if (type === byteString) total += aligned(size + 12);
    else if (collectedType === list && size === 32) total += 64;
    else total += aligned(2 * (size - 8));
    // These three own a block of plain bytes, which is doubled like any other where the walk meets it.
    // One that Python keeps for reuse owns nothing, and has a link where its count of references was.
    if (size > 56 || size < 32) continue;
    const references = words[at + 4];
    if (type === byteArray) total -= blockSize(words, words[at + 6]);
    else if (collectedType === arrayType) total -= blockSize(words, words[at + 7]);
    else if (collectedType === dict && references > 0 && references < start) total -= 1 << bytes[words[at + 10] + 5];
  }
  return total;
}

/** @param {Uint32Array} words @param {number} pointer */
const blockSize = (words, pointer) => (pointer ? words[(pointer >>> 2) - 1] & ~7 : 0);

/** Follows one interpreter's memory from run to run. */
export class MemoryMeter {
  peakBytes = 0;
  /** The time that measuring has taken in this run, which is not the program's. */
  ms = 0;
  #limit = Infinity;
  #refused = false;
  #module;
  #arrayType;
  #atStart = { bytes: 0, top: 0 };
  #next = { top: Infinity, time: Infinity };

  /** @param {any} module Emscripten's @param {number} arrayType @param {() => void} pollSoon */
  constructor(module, arrayType, pollSoon) {
    this.#module = module;
    this.#arrayType = arrayType;
    this.#capHeap();
    this.#watchLargeBlocks(pollSoon);
  }

  get exceeded() {
    return this.#refused || this.peakBytes > this.#limit;
  }

  /** The heap as it is now, before a program has run. */
  baseline() {
    return { bytes: scaledHeapBytes(this.#module, this.#arrayType), top: this.#module._sbrk(0) };
  }

  /** @param {number} limit in bytes @param {ReturnType<MemoryMeter["baseline"]>} [baseline] */
  start(limit, baseline = this.#atStart) {
    this.#atStart = baseline;
    [this.#limit, this.#refused, this.peakBytes, this.ms] = [limit, false, INTERPRETER_BYTES, 0];
    this.#next = { top: limit < Infinity ? this.#atStart.top + LARGE_BLOCK : Infinity, time: Infinity };
  }

  /** Measures if that is due. @param {number} now */
  poll(now) {
    if (now > this.#next.time || this.#module._sbrk(0) > this.#next.top) this.#measure();
  }

  /** Measures a last time, unless the heap has hardly been used. */
  finish() {
    this.poll(Number.MAX_VALUE);
  }

  /** @param {number} coming the bytes that are about to be allocated */
  #measure(coming = 0) {
    const started = performance.now();
    const bytes = scaledHeapBytes(this.#module, this.#arrayType) + coming - this.#atStart.bytes;
    this.peakBytes = Math.max(this.peakBytes, INTERPRETER_BYTES + bytes);
    const [top, now] = [this.#module._sbrk(0) + coming, performance.now()];
    const growth = Math.max(4 * LARGE_BLOCK, (top - this.#atStart.top) * GROWTH);
    this.#next = { top: Math.max(this.#next.top, top + growth), time: now + REST * Math.max(1, now - started) };
    this.ms += now - started;
  }

  /** Makes growing far past the limit fail, which Python reports as MemoryError. */
  #capHeap() {
    const { grow } = WebAssembly.Memory.prototype;
    const fits = (/** @type {number} */ bytes) => bytes <= this.#atStart.top + HEAP_ALLOWANCE * this.#limit;
    WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
      if (!fits(this.buffer.byteLength + pages * 65536)) throw new RangeError("memory limit");
      return grow.call(this, pages);
    };
  }

  /** A large list can come and go between two polls, so the allocator of lists and tables polls too. @param {() => void} pollSoon */
  #watchLargeBlocks(pollSoon) {
    const module = this.#module;
    const { _PyMem_RawMalloc: allocate, _PyMem_RawRealloc: reallocate } = module;
    /** @param {number} old @param {number} size */
    const allowsLarge = (old, size) => {
      this.#refused ||= size > this.#limit;
      const coming = Math.max(0, size - blockSize(module.HEAPU32, old));
      if (!this.#refused && module._sbrk(0) + coming > this.#next.top) {
        this.#measure(coming);
        this.#next.time = 0; // Only when the block has an owner is it known what it holds.
      }
      pollSoon();
      return !this.#refused;
    };
    // The struct holds a context, and then malloc, calloc, realloc and free.
    const allocator = module._malloc(20);
    module._PyMem_GetAllocator(PYMEM_DOMAIN_MEM, allocator);
    /** @type {(context: number, size: number) => number} */
    const malloc = (_, size) => (size < LARGE_BLOCK || allowsLarge(0, size) ? allocate(size) : 0);
    /** @type {(context: number, old: number, size: number) => number} */
    const realloc = (_, old, size) => (size < LARGE_BLOCK || allowsLarge(old, size) ? reallocate(old, size) : 0);
    module.HEAPU32[allocator / 4 + 1] = module.addFunction(malloc, "iii");
    module.HEAPU32[allocator / 4 + 3] = module.addFunction(realloc, "iiii");
    module._PyMem_SetAllocator(PYMEM_DOMAIN_MEM, allocator);
  }
}
