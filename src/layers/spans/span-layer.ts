/** Declares a layer of labelled spans that do not overlap, such as named entities. */
import type { LabelledSpan, Sentence } from "../../document/document.js";
import type { MiscValues } from "../../formats/declared-layer.js";
import { spansOfTags, tagsOfSpans } from "../../formats/labelled-spans/tags.js";
import type { LayerDeclaration } from "../declaration.js";

type Varying = "needs" | "reads" | "task" | "switchLabel";

export interface SpanLayer<Name extends string, Task extends string>
  extends Partial<Pick<LayerDeclaration<Name, Task>, Varying>> {
  /** Also its field of `Sentence`, which the layer's file adds with `declare module`. */
  name: Name;
  /** In MISC, this key holds `B-LABEL` on a span's first word and `I-LABEL` on its others. */
  miscKey: string;
}

export function spanLayer<Name extends keyof Sentence, Task extends string = never>({
  name,
  miscKey,
  ...varying
}: SpanLayer<Name, Task>): LayerDeclaration<Name, Task, "added"> {
  return {
    name,
    use: "added",
    needs: ["words"],
    spanFields: [name],
    schema: (z) => ({
      sentence: { [name]: z.array(z.object({ start: z.int(), end: z.int(), label: z.string() })).optional() },
    }),
    misc: {
      keys: [miscKey],
      write: (sentence) => tagsOf(sentence, sentence[name] as unknown as LabelledSpan[] | undefined),
      read: (sentence, values) =>
        Object.assign(sentence, {
          [name]: spansOfTags(
            sentence.words,
            values.map(([tag]) => tag),
          ),
        }),
    },
    scorer: {
      extensions: ["jsonl", "json", "iob", "iob2", "bio", "bioes", "bmes", "conllu"],
      claims: (firstLine) => new RegExp(`[{,]\\s*"${name}"\\s*:\\s*\\[`).test(firstLine),
      load: async () => (await import("./scorer.js")).spanScorer(name),
    },
    ...varying,
  };
}

function tagsOf({ words }: Sentence, spans: LabelledSpan[] | undefined): MiscValues[] | undefined {
  return spans && tagsOfSpans(words, spans).map((tag) => (tag ? [tag] : []));
}
