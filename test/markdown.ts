import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./cli.js";

export interface Block {
  /** What follows the opening fence, such as `sh skip`. */
  info: string;
  code: string;
  line: number;
  /** Whether only white space parts it from the block before. */
  adjoins: boolean;
}

const FENCED = /^[ >]*(`{3,}|~{3,})([^\n]*)\n(.*?)^[ >]*\1$/gms;

export const read = (file: string): string => readFileSync(join(root, file), "utf8");

/** The README and the pages under docs/. */
export const MANUAL: string[] = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function blocksOf(markdown: string): Block[] {
  return [...markdown.matchAll(FENCED)].map(({ 2: info, 3: code, index }) => {
    const above = markdown.slice(0, index);
    return { info, code, line: above.split("\n").length, adjoins: /(```|~~~)\s*$/.test(above) };
  });
}

export const withoutBlocks = (markdown: string): string => markdown.replace(FENCED, "");
