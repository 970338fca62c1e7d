/** The browsers that the viewer is tested in. Puppeteer drives both; Playwright cannot drive a system's Firefox. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";
import { afterAll, beforeAll, describe } from "vitest";
import { root, scratch } from "../cli.js";
import { Viewer } from "./viewer.js";

const OPTIONS = {
  chromium: (downloadPath: string): LaunchOptions => ({
    args: ["--no-sandbox"],
    downloadBehavior: { policy: "allow", downloadPath },
  }),
  firefox: (folder: string): LaunchOptions => ({
    browser: "firefox",
    extraPrefsFirefox: {
      "browser.download.dir": folder,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.viewableInternally.enabledTypes": "",
    },
  }),
};

/** Runs the tests of `body` in each browser, on one page. It waits as long as a test may. */
export function inEachBrowser(body: (viewer: Viewer, name: keyof typeof OPTIONS) => void): void {
  for (const name of ["chromium", "firefox"] as const) {
    const executablePath = execFileSync("sh", [join(root, `scripts/${name}.sh`)], { encoding: "utf8" }).trim();
    const viewer = new Viewer(scratch());
    describe.skipIf(!executablePath)(name, () => {
      let browser: Browser;
      beforeAll(async () => {
        mkdirSync(viewer.downloads);
        const limits = { timeout: 0, protocolTimeout: 0 };
        browser = await puppeteer.launch({ executablePath, ...limits, ...OPTIONS[name](viewer.downloads) });
        viewer.attach(await browser.newPage());
      });
      afterAll(() => browser?.close());
      body(viewer, name);
    });
  }
}
