/** The lines under the form: what is going on, what went wrong, and what is worth knowing. */
import type { Progress } from "./corpus/task.js";
import { byId } from "./elements.js";

const progress = byId<HTMLProgressElement>("progress");
const retry = byId<HTMLButtonElement>("retry");

/** A screen reader repeats a live region whenever it is written. */
export function say(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showProgress({ status, share }: Progress): void {
  say("status", status);
  progress.hidden = false;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

export function showStatus(status: string): void {
  say("status", status);
  progress.hidden = true;
}

/** An empty message clears the last. With `again`, a button offers to run it. */
export function showError(message: string, again?: () => void): void {
  say("error", message);
  if (message) byId("error").scrollIntoView({ block: "nearest" });
  Object.assign(retry, { hidden: !again, onclick: again ?? null });
}

export function showNotice(notice: string): void {
  say("notice", notice);
}

export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}
