const PIECE_BYTES = 1 << 19;
/** A UTF-16 unit takes no more than this in UTF-8. */
const MAX_BYTES_A_UNIT = 3;

/**
 * Gathers text as UTF-8. Strings that waited for the end of their batch would be copied by each garbage collection, and
 * then all be encoded on the one thread that writes.
 */
export class Utf8Pieces {
  private buffer = Buffer.allocUnsafeSlow(2 * PIECE_BYTES);
  private length = 0;

  get isFull(): boolean {
    return this.length >= PIECE_BYTES;
  }

  add(text: string): void {
    const needed = this.length + MAX_BYTES_A_UNIT * text.length;
    if (needed > this.buffer.length) this.buffer = Buffer.concat([this.buffer], needed + PIECE_BYTES);
    this.length += this.buffer.write(text, this.length);
  }

  /** What was added since the last call, in memory of its own, which can move to another thread. */
  take(): Uint8Array<ArrayBuffer> {
    const piece = new Uint8Array(this.buffer.subarray(0, this.length));
    this.length = 0;
    return piece;
  }
}
