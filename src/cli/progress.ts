import { SingleBar } from "cli-progress";
import type { DownloadReporter } from "../model/node/download.js";
import type { TrainingContext } from "../train/run/context.js";
import { note } from "./terminal.js";

/** A bar on a terminal, and a line every half minute in a log. */
export function progressBar(format: string): SingleBar {
  return new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 30_000, clearOnComplete: true, barsize: 24 });
}

/** Shows on stderr the models that `work` downloads. */
export async function showingDownloads<Result>(work: (reporter: DownloadReporter) => Promise<Result>): Promise<Result> {
  const bar = progressBar("{bar} {percentage}% | {eta_formatted} left");
  const stop = (): void => {
    if (bar.isActive) bar.stop();
  };
  return work({
    note,
    onProgress({ loaded, total }) {
      if (bar.isActive) bar.update(loaded);
      else bar.start(total, loaded);
      if (loaded === total) stop();
    },
  }).finally(stop);
}

/** Reports training on stderr. Call `stop` when it is over. */
export function trainingReporter(): Pick<TrainingContext, "note" | "progress"> & { stop: () => void } {
  const bar = progressBar("{bar} {percentage}% | step {step} | loss {loss} | {left} left");
  let mean: number | undefined;
  const stop = (): void => {
    if (bar.isActive) bar.stop();
  };
  return {
    stop,
    note(message) {
      stop();
      note(message);
    },
    progress({ share, step, seconds, loss }) {
      mean = mean === undefined || step === 1 ? loss : mean + (loss - mean) / Math.min(step, 50);
      const left = Math.round((seconds * (1 - share)) / share);
      const payload = { step, loss: mean.toFixed(3), left: `${Math.floor(left / 60)} min ${left % 60} s` };
      if (bar.isActive) bar.update(share, payload);
      else bar.start(1, share, payload);
    },
  };
}
