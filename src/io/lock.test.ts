import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { withFolderLock } from "./lock.js";
import { withTreeLock } from "./tree-lock.js";

const newFolder = () => join(mkdtempSync(join(tmpdir(), "kugiri-lock-")), "not/yet");

describe.each(process.platform === "linux" ? ["with", "without"] : ["with"])("%s the native library", (kind) => {
  afterEach(() => vi.doUnmock("fs-native-extensions"));

  test("a second run is refused under any name of the folder, and a later one goes ahead", async () => {
    if (kind === "without") vi.doMock("fs-native-extensions", () => Promise.reject(new Error("no build")));
    const folder = newFolder();
    const failing = withFolderLock(folder, async () => {
      expect(readdirSync(folder)).toHaveLength(kind === "with" ? 1 : 0);
      symlinkSync(folder, `${folder}-link`);
      for (const name of [folder, `${folder}-link`]) {
        const second = withFolderLock(name, async () => "ran");
        await expect(second).rejects.toMatchObject({ code: "folder-locked", message: expect.stringContaining(name) });
      }
      throw new Error("the work failed");
    });
    await expect(failing).rejects.toThrow("the work failed");
    expect(await withFolderLock(folder, async () => "ran")).toBe("ran");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a tree's lock refuses a run above or below, but not beside", async () => {
    if (kind === "without") vi.doMock("fs-native-extensions", () => Promise.reject(new Error("no build")));
    const folder = newFolder();
    const run = (path) => withTreeLock(join(folder, path), async () => "ran").catch(({ code }) => code);
    const others = async () => [await run("a/b"), await run("../.."), await run("../beside")];
    expect(await withTreeLock(folder, others)).toEqual(["folder-locked", "folder-locked", "ran"]);
    expect(await others()).toEqual(["ran", "ran", "ran"]);
  });
});

describe("where no file can be locked", () => {
  const platform = Object.getOwnPropertyDescriptor(process, "platform");
  afterEach(() => {
    vi.doUnmock("fs-native-extensions");
    Object.defineProperty(process, "platform", platform);
  });

  test.runIf(process.platform === "linux")("as on some network drives, Linux still refuses a second run", async () => {
    const tryLock = () => {
      throw Object.assign(new Error("no locks available"), { code: "ENOLCK" });
    };
    vi.doMock("fs-native-extensions", () => ({ tryLock }));
    const folder = newFolder();
    const second = () => withFolderLock(folder, async () => "ran").catch(({ code }) => code);
    expect(await withFolderLock(folder, second)).toBe("folder-locked");
    expect(await second()).toBe("ran");
  });

  test("a BSD runs with no lock", async () => {
    vi.doMock("fs-native-extensions", () => Promise.reject(new Error("no build")));
    Object.defineProperty(process, "platform", { value: "freebsd" });
    const folder = newFolder();
    expect(await withFolderLock(folder, () => withFolderLock(folder, async () => "ran"))).toBe("ran");
  });
});

test("a holder that never yields keeps the lock, until it is killed", async () => {
  const folder = newFolder();
  const program = `
    import { writeSync } from "node:fs";
    import { withFolderLock } from ${JSON.stringify(new URL("../../dist/io/lock.js", import.meta.url))};
    await withFolderLock(process.argv[1], async () => {
      writeSync(1, "held");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    });`;
  const holder = spawn(process.execPath, ["--input-type=module", "-e", program, folder]);
  try {
    await once(holder.stdout, "data");
    await expect(withFolderLock(folder, async () => "ran")).rejects.toMatchObject({ code: "folder-locked" });
  } finally {
    holder.kill("SIGKILL");
  }
  await once(holder, "exit");
  expect(await withFolderLock(folder, async () => "ran")).toBe("ran");
});
