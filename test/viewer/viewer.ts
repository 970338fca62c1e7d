/** What a user does with the viewer, and sees in it. */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { expect } from "vitest";

export class Viewer {
  page: Page;
  /** Errors that the page did not catch. */
  readonly faults: string[] = [];
  readonly downloads: string;

  constructor(private readonly folder: string) {
    this.downloads = join(folder, "downloads");
  }

  attach(page: Page): void {
    this.page = page;
    page.setDefaultTimeout(0);
    page.on("pageerror", (error) => this.faults.push(String(error)));
  }

  /** Loads the page anew, even if only what follows # differs. */
  async visit(url: string, width = 1280): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.setViewport({ width, height: 900 });
    await this.page.goto(url);
  }

  /** The text of each element, without furigana. */
  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (all) =>
      all.map((each) => {
        const copy = each.cloneNode(true) as Element;
        for (const kana of copy.querySelectorAll("rt")) kana.remove();
        return copy.textContent;
      }),
    );
  }

  async text(selector: string): Promise<string> {
    return (await this.texts(selector)).join("");
  }

  value(selector: string): Promise<string> {
    return this.page.$eval(selector, (each) => each.value);
  }

  async has(selector: string): Promise<boolean> {
    return (await this.texts(selector)).length > 0;
  }

  isVisible(selector: string): Promise<boolean> {
    return this.page.$eval(selector, (each) => each.checkVisibility());
  }

  /** Waits for an element to hold a text. */
  until(selector: string, part: string): Promise<void> {
    return expect.poll(() => this.text(selector)).toContain(part);
  }

  /** Waits for the result of the last change, and fails if that is an error. */
  async settled(): Promise<void> {
    await expect.poll(() => this.has("#saving:enabled, #error:not(:empty)")).toBe(true);
    expect([await this.text("#error"), this.faults]).toEqual(["", []]);
  }

  /** Replaces a box's text at once, as pasting does. */
  paste(selector: string, text: string): Promise<void> {
    return this.page.$eval(
      selector,
      (box, value) => {
        box.focus();
        box.value = value;
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
      },
      text,
    );
  }

  async parse(text: string): Promise<void> {
    await this.paste("#text", text);
    await this.page.click("#parse");
    await this.settled();
  }

  async enter(selector: string, text: string): Promise<void> {
    await this.paste(selector, text);
    await this.page.keyboard.press("Enter");
  }

  async choose(name: string, content: string | Uint8Array): Promise<void> {
    writeFileSync(join(this.folder, name), content);
    await (await this.page.$("input#file"))?.uploadFile(join(this.folder, name));
  }

  async open(name: string, content: string | Uint8Array): Promise<void> {
    await this.choose(name, content);
    await this.until("#file-name", name);
    await this.settled();
  }

  async saved(button: string): Promise<{ name: string; bytes: Buffer; text: string }> {
    await this.page.click(button);
    // Each browser writes to a temporary name first, and Firefox holds the real one with an empty file.
    const isDone = (name: string) => statSync(join(this.downloads, name), { throwIfNoEntry: false })?.size;
    const done = () =>
      readdirSync(this.downloads).filter((name) => !/^\.|\.(part|crdownload)$/.test(name) && isDone(name));
    await expect.poll(done).toHaveLength(1);
    const [name] = done();
    const bytes = readFileSync(join(this.downloads, name));
    rmSync(join(this.downloads, name));
    return { name, bytes, text: bytes.toString() };
  }

  /** The edges in the window of each element. */
  boxes(selector: string): Promise<DOMRect[]> {
    return this.page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  }
}
