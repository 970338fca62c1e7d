/** One writer to a folder at a time. The operating system holds the lock, so it lasts exactly as long as its process. */
import { once } from "node:events";
import { mkdir, open, rm, stat } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { KugiriError } from "../document/errors.js";
import { explainFullDisk } from "./full-disk.js";

/** It lies in a folder while that is locked. One that a killed run left behind means nothing. */
export const LOCK_FILE = ".kugiri-lock";

type Release = () => Promise<void>;

/**
 * Makes `folder` if need be, and runs `work` unless another run holds the folder, in this process or any other.
 * `work` must not move or delete the folder or its `LOCK_FILE`.
 */
export function withFolderLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return whileLocked(folder, work).catch((error) => Promise.reject(explainFullDisk(error, folder)));
}

async function whileLocked<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  await mkdir(folder, { recursive: true });
  const release = await lockFile(join(folder, LOCK_FILE)).catch((error: NodeJS.ErrnoException) => {
    // A folder that cannot be written is reported now, before the work.
    if (error.syscall === "open") throw error;
    return lockName(folder);
  });
  if (!release) {
    const reason = "another kugiri run is writing to this folder. Wait for it to end, or choose another folder.";
    throw new KugiriError("folder-locked", reason, { file: folder });
  }
  try {
    return await work();
  } finally {
    await release();
  }
}

/** Undefined if another holds the lock. It fails where the library has no build, or the file system has no locks. */
async function lockFile(path: string): Promise<Release | undefined> {
  const { tryLock } = await import("fs-native-extensions");
  for (;;) {
    const file = await open(path, "a");
    let held = false;
    try {
      if (!tryLock(file.fd)) return undefined;
      // The last holder may have deleted this file since it was opened.
      held = (await file.stat()).ino === (await stat(path).catch(() => undefined))?.ino;
      if (held) return () => rm(path, { force: true }).finally(() => file.close());
    } catch (error) {
      // Windows reports a held lock as an error.
      if ((error as NodeJS.ErrnoException).code === "EBUSY") return undefined;
      throw error;
    } finally {
      if (!held) await file.close();
    }
  }
}

/** On Linux, only one process can hold a name in the abstract namespace. Other systems have none, and go unlocked. */
async function lockName(folder: string): Promise<Release | undefined> {
  if (process.platform !== "linux") return async () => {};
  const name = await nameOf(folder);
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(name), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function nameOf(folder: string): Promise<string> {
  const { dev, ino } = await stat(folder, { bigint: true });
  return `\0kugiri-${dev}-${ino}`;
}

/** Whether a run holds `folder`. It writes nothing there, and two that ask at once do not disturb each other. */
export function isLocked(folder: string): Promise<boolean> {
  return isFileLocked(join(folder, LOCK_FILE))
    .catch((error: NodeJS.ErrnoException) => error.code === "EBUSY" || (error.syscall !== "open" && isNameHeld(folder)))
    .catch(() => false);
}

async function isFileLocked(path: string): Promise<boolean> {
  const { tryLock } = await import("fs-native-extensions");
  const file = await open(path, "r");
  try {
    return !tryLock(file.fd, { shared: true });
  } finally {
    await file.close();
  }
}

/** It fails if nothing listens. */
async function isNameHeld(folder: string): Promise<boolean> {
  if (process.platform !== "linux") return false;
  const socket = connect(await nameOf(folder));
  await once(socket, "connect").finally(() => socket.destroy());
  return true;
}
