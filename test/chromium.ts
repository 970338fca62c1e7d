import { type Browser, chromium } from "playwright-core";

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.KUGIRI_CHROMIUM ?? "/usr/bin/chromium" });
}
