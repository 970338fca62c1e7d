/** The bytes of a file that the user chose, unpacked if it is gzip. */
import { KugiriError } from "../../src/document/errors.js";

const MAX_MEGABYTES = 200;
/** So that a slice cannot unpack to much more than the limit before it is counted. */
const SLICE_BYTES = 65_536;

interface Unpacked {
  /** Of damaged gzip, those before the damage. */
  bytes: Uint8Array;
  isWhole: boolean;
}

export async function bytesOf(file: File): Promise<Unpacked> {
  const opening = await file.slice(0, 2).arrayBuffer().catch(unreadable);
  checkSize(file.size);
  if (new Uint8Array(opening).join() !== "31,139") {
    return { bytes: new Uint8Array(await file.arrayBuffer().catch(unreadable)), isWhole: true };
  }
  const asOne = await unpack([file]);
  // A browser takes a second member, as in files joined by `cat`, for damage.
  return asOne.isWhole ? asOne : unpack(await membersOf(file));
}

async function unpack(members: Blob[]): Promise<Unpacked> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  let isWhole = true;
  for (const member of members) {
    const reader = member.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    while (isWhole) {
      const next = await reader.read().catch(() => undefined);
      isWhole = next !== undefined;
      if (!next || next.done) break;
      size += next.value.length;
      checkSize(size);
      chunks.push(next.value);
    }
  }
  return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), isWhole };
}

/** fflate finds the members, but verifies no checksum, so the browser still unpacks them. */
async function membersOf(file: File): Promise<Blob[]> {
  const starts = [0];
  let size = 0;
  const gunzip = new (await import("fflate")).Gunzip(({ length }) => {
    size += length;
  });
  gunzip.onmember = (start) => starts.push(start);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    for (let at = 0; at < bytes.length && size <= MAX_MEGABYTES * 1e6; at += SLICE_BYTES) {
      gunzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch {
    // Unpacking the last member finds the same damage.
  }
  return starts.map((start, index) => file.slice(start, starts[index + 1]));
}

function unreadable(): never {
  throw new KugiriError("unreadable-file", "this cannot be read. Choose a file, not a folder.");
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new KugiriError("file-too-large", `the viewer opens at most ${MAX_MEGABYTES} MB, unpacked. Split the file.`);
}
