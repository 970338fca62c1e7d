import { linesSpelledOut, spelledOut } from "./spelled-out.js";

/** Where in a user's file something went wrong. Lines count from 1. */
export interface Place {
  file?: string;
  line?: number;
}

/**
 * A fault that the user can mend. The message says where, what, and what to do; `code` is stable across releases.
 * The command line prints these without a stack trace. The message has no control characters but tabs and line ends.
 */
export class KugiriError extends Error {
  override readonly name = "KugiriError";

  constructor(
    readonly code: string,
    /** The message without its place. */
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super(spelledOut(describePlace(place)) + linesSpelledOut(reason));
  }

  /** The same error, with the parts of its place that the thrower could not know. */
  at(place: Place): KugiriError {
    return new KugiriError(this.code, this.reason, {
      file: this.place.file ?? place.file,
      line: this.place.line ?? place.line,
    });
  }
}

function describePlace({ file, line }: Place): string {
  if (file === undefined) return line === undefined ? "" : `line ${line}: `;
  return line === undefined ? `${file}: ` : `${file}:${line}: `;
}

/** A user's text, quoted and cut short for a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text);
}

const FAULTS_OF_INPUT = ["sentence-too-long", "too-many-marks", "no-tree"];

/** Whether one input is to blame for `error`, in a parser that does not know where that input stood. */
export function blamesInput(error: unknown): error is KugiriError {
  return error instanceof KugiriError && FAULTS_OF_INPUT.includes(error.code);
}

export function placed(error: unknown, place: Place): unknown {
  return blamesInput(error) ? error.at(place) : error;
}
