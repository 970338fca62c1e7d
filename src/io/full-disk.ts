import { KugiriError } from "../document/errors.js";

/** `error` in a user's words if it says that the disk is full, or else as it is. `folder` was being written. */
export function explainFullDisk(error: unknown, folder: string): unknown {
  const { code, path = folder } = Object(error) as NodeJS.ErrnoException;
  if (code !== "ENOSPC" && code !== "EDQUOT") return error;
  const cause = code === "ENOSPC" ? "the disk is full" : "your disk quota is used up";
  return new KugiriError("disk-full", `${cause}. Free some space, and run this again. What was saved is kept.`, {
    file: path,
  });
}
