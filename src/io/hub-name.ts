/** Tells a model's name on the Hugging Face Hub from a mistyped path, which looks the same. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { KugiriError } from "../document/errors.js";

/** One step of a name. It can be neither `..` nor absolute. */
export const NAME_PART = String.raw`\w[\w.-]*`;
const HUB_NAME = new RegExp(
  `^(?<prefix>hf:)?(?<repository>((?<owner>${NAME_PART})/)?${NAME_PART})(@(?<revision>${NAME_PART}(/${NAME_PART})*))?$`,
);

export interface HubName {
  /** OWNER/NAME. The oldest models, such as gpt2, have no owner. */
  repository: string;
  owner?: string;
  revision?: string;
  /** Whether it is written as no path is: with `hf:` or with a revision. */
  explicit: boolean;
}

/**
 * Reads `[hf:][OWNER/]NAME[@REVISION]`. If OWNER is a folder in one of `starts` and there is no `hf:`, it throws `code`:
 * a mistyped path must neither reach the Hub nor open a stranger's model of that name.
 */
export function parseHubName(name: string, starts: string[], code: string): HubName | undefined {
  const { prefix, owner, repository, revision } = HUB_NAME.exec(name)?.groups ?? {};
  if (!repository) return undefined;
  if (!prefix && owner && starts.some((start) => existsSync(join(start, owner)))) {
    const advice = `Check the path or, for a model on the Hugging Face Hub, write hf:${name}.`;
    throw new KugiriError(code, `There is no model "${name}" in the folder ${owner}. ${advice}`);
  }
  return { repository, owner, revision, explicit: Boolean(prefix || revision) };
}
