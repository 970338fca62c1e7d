/**
 * Typed arrays of zeros, at a fraction of the usual cost: the small arrays of a batch are cut from one buffer, which is
 * freed with the last of them. So a cache must keep a copy, and never such an array itself.
 */
const SLAB_BYTES = 1 << 17;

let slab = new ArrayBuffer(0);
let used = 0;

/** The offset in `slab` of room for `length` values of four bytes, or -1 if they are too many to share it. */
function reserve(length: number): number {
  const bytes = 4 * length;
  if (bytes > SLAB_BYTES / 4) return -1;
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return used - bytes;
}

export function integers(length: number): Int32Array {
  const offset = reserve(length);
  return offset < 0 ? new Int32Array(length) : new Int32Array(slab, offset, length);
}

export function floats(length: number): Float32Array {
  const offset = reserve(length);
  return offset < 0 ? new Float32Array(length) : new Float32Array(slab, offset, length);
}
