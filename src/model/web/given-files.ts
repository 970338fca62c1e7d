/** A model whose files the caller brings, on any platform. */
import { KugiriError } from "../../document/errors.js";
import type { ManifestReader, ModelFiles } from "../files.js";
import { MANIFEST } from "../folder-layout.js";

/** A file's contents. A file that is missing is null, undefined or a response with the status 404. */
export type GivenFile = ArrayBuffer | ArrayBufferView | Blob | Response | string | null | undefined;

/** The files of a model by their paths in its folder, such as `tokenizer/linear.bin`, or a function that reads them. */
export type GivenFiles =
  | Readonly<Record<string, GivenFile>>
  | ReadonlyMap<string, GivenFile>
  | ((path: string) => GivenFile | Promise<GivenFile>);

function unreadable(path: string, cause: string): KugiriError {
  const reason = `Could not read the model's file ${path} (${cause}).`;
  return new KugiriError("model-unreachable", `${reason} Give each file by its path in the model's folder.`);
}

async function bytesOf(file: NonNullable<GivenFile>): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (typeof file === "string") return new TextEncoder().encode(file);
  // A copy is aligned for arrays that are searched in place, and the caller cannot change it.
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength).slice();
  if ("byteLength" in file) return new Uint8Array(file).slice();
  if ("status" in file && file.status === 404) return undefined;
  if ("status" in file && !file.ok) throw new Error(`status ${file.status}`);
  if (!file.arrayBuffer) throw new Error("it is not bytes, a string, a Blob or a Response");
  return new Uint8Array(await file.arrayBuffer());
}

export async function openGivenFiles(given: GivenFiles, readManifest: ManifestReader): Promise<ModelFiles> {
  async function read(path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    try {
      const file = await (typeof given === "function"
        ? given(path)
        : given instanceof Map
          ? given.get(path)
          : (given as Record<string, GivenFile>)[path]);
      return file === null || file === undefined ? undefined : await bytesOf(file);
    } catch (error) {
      throw unreadable(path, error instanceof Error ? error.message : String(error));
    }
  }
  const bytes = await read(MANIFEST);
  if (!bytes) {
    const advice = `Give each file by its path in the model's folder, as in { "${MANIFEST}": bytes, … }.`;
    throw new KugiriError("unknown-model", `The files that were given have no ${MANIFEST}. ${advice}`);
  }
  const name = "that was given";
  return {
    name,
    manifest: readManifest(bytes, name),
    async read({ task, files }, file) {
      const path = `${task}/${file}`;
      const owner = files[file]?.from;
      if (!owner) return read(path);
      // A shared file is in the model's own folder, or else in its owner's, which stands beside that.
      return (await read(path).catch(() => undefined)) ?? read(`../${owner}/${path}`);
    },
  };
}
