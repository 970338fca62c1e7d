/** Gets the result of a parse or a file from the worker, and keeps the page in step with it. */
import { KugiriError } from "../src/document/errors.js";
import type { Summary } from "./corpus/corpus.js";
import type { Work } from "./corpus/parsing.js";
import { offerLayersOfFile } from "./form/layer-switches.js";
import type { Looks } from "./layers.js";
import { clearList, showList } from "./list/sentence-list.js";
import { call, cancel } from "./remote.js";
import { lockSaving, offerSaving } from "./saving.js";
import { counted, showError, showProgress, showStatus } from "./status.js";

/** Trying again can mend these. */
const PASSING_FAULT = /-unreachable$|^unknown-model$|^model-damaged$/;

export interface Subject {
  /** A text to parse, or the open file of trees. */
  source: Work | "file";
  /** The same object, or an equal string, means the same sentences, so the list keeps its place. */
  identity: unknown;
  /** For saved files. */
  name: string;
  looks: Looks;
}

let last: (Subject & { summary: Summary }) | undefined;
let isCurrent = false;

/** What is shown no longer fits the form, so nothing may be saved until the next result. */
export function outdate(): void {
  isCurrent = false;
  cancel("show");
  lockSaving();
}

/** The last result goes too, since it is not of this text. */
export function showNothing(status: string, error = "", again?: () => void): void {
  outdate();
  last = undefined;
  clearList();
  showStatus(status);
  showError(error, again);
}

/** A change of looks alone needs no new parse. */
export async function show(subject: Subject, again: () => void): Promise<void> {
  const { source, identity, name, looks } = subject;
  const isSame = last?.identity === identity;
  const isParsed = isCurrent && isSame && JSON.stringify(last?.source) === JSON.stringify(source);
  let summary = isParsed ? last?.summary : undefined;
  showError("");
  if (!summary) {
    outdate();
    showProgress({ status: source === "file" ? "Reading the file…" : "Parsing…" });
    try {
      summary = await call("show", source, showProgress);
    } catch (error) {
      const mayPass = error instanceof KugiriError && PASSING_FAULT.test(error.code);
      return showNothing("", (error as Error).message, mayPass ? again : undefined);
    }
  }
  const shown = { ...subject, summary };
  last = shown;
  isCurrent = true;
  if (source === "file") offerLayersOfFile(summary.layers);
  showList({ name, looks, summary, keepsPage: isSame }, () => {
    if (!isCurrent || last !== shown) return;
    showStatus(describe(shown.summary));
    offerSaving(name, shown.summary, looks);
  });
}

/** Puts the counts back, after a file that could not be opened. */
export function restoreStatus(): void {
  showStatus(last && isCurrent ? describe(last.summary) : "");
}

function describe({ sentences, words, doubtful }: Summary): string {
  if (sentences === 0) return "Type or paste a text, or drop a file here.";
  const doubts = doubtful > 0 ? `, ${doubtful.toLocaleString("en")} doubtful` : "";
  return `${counted(sentences, "sentence")}, ${counted(words, "word")}${doubts}.`;
}
