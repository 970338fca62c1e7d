import { readPagesWith } from "./pages.js";

/** Lets `pageOf` work. */
export async function loadHtml(): Promise<void> {
  readPagesWith((await import("./page.js")).Page);
}
