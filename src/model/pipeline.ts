/** Runs the steps of a plan, each on the same bundle of sentences before the next bundle, so that memory stays flat. */
import type { Document, Sentence } from "../document/document.js";
import type { SharedStates } from "../encoders/shared-states.js";
import { moveSpans } from "../formats/spans.js";
import { declarationOf, type Layer } from "../layers/layers.js";
import type { Annotator, Request } from "../layers/request.js";
import type { ModelLanguage } from "../rules/model-language.js";
import { BUNDLE_CHARACTERS, bundles } from "../segment/bundles.js";
import type { ModelSource } from "./component.js";
import type { Draft } from "./drafts.js";
import { languageOf } from "./files.js";
import type { OpenComponents } from "./open-components.js";
import { OverlappingCalls } from "./overlapping-calls.js";
import type { Step } from "./plan.js";

type Settings = Pick<Request, "decode" | "dictionary">;
type Reach = Pick<Request, "givenWords" | "until" | "signal">;

interface OpenStep {
  annotate: Annotator;
  language: ModelLanguage;
}

export class Pipeline {
  /** The layers that its steps write. */
  readonly layers: Layer[];
  private readonly calls = new OverlappingCalls((drafts, signal) => this.run(drafts, signal));
  /** The models of which two steps read one encoder. */
  private readonly sharing: ModelSource[];
  private opened?: OpenStep[];

  constructor(
    private readonly steps: readonly Step[],
    private readonly components: OpenComponents,
    private settings: Settings,
  ) {
    this.layers = steps.flatMap((step) => step.layers);
    this.sharing = steps.filter((step) => this.sharesEncoder(step)).map(({ source }) => source);
  }

  /** The finished documents of the drafts that `draft` makes. The components open even if there are none. */
  async documents(draft: () => Draft[], signal?: AbortSignal): Promise<Document[]> {
    return (await this.calls.fill(draft, signal)).map(({ document, finish }) => finish(document));
  }

  private async open(): Promise<OpenStep[]> {
    const opened = await Promise.all(this.steps.map((step) => this.openStep(step)));
    const { dictionary } = this.settings;
    const language = opened[0]?.language;
    if (language) this.settings = { ...this.settings, dictionary: dictionary?.inLanguage(language) };
    this.opened = opened;
    return opened;
  }

  private async openStep(step: Step): Promise<OpenStep> {
    const { derived } = declarationOf(step.layers[0]);
    if (!derived) {
      const { annotate, backbone } = await this.components.open(step);
      return { annotate, language: backbone.language };
    }
    const language = await languageOf(step.source);
    const derive = await derived.open(language);
    const annotate: Annotator = async (documents) => {
      for (const { sentences } of documents) for (const sentence of sentences) derive(sentence);
    };
    return { annotate, language };
  }

  private async run(drafts: readonly Draft[], signal?: AbortSignal): Promise<void> {
    if (!this.opened) await this.open();
    const open = drafts.filter(({ blank }) => !blank);
    for (const givenWords of [false, true]) {
      const short = open.filter(
        (draft) => draft.givenWords === givenWords && draft.document.text.length <= BUNDLE_CHARACTERS,
      );
      const documents = short.map(({ document }) => document);
      for (const bundle of bundles(documents, ({ text }) => text.length))
        await this.pass(bundle, { givenWords, signal });
    }
    for (const draft of open) {
      if (draft.document.text.length <= BUNDLE_CHARACTERS) continue;
      const sentences: Sentence[] = [];
      for await (const some of this.stretches(draft, signal)) for (const sentence of some) sentences.push(sentence);
      draft.document.sentences = sentences;
    }
  }

  /** The finished sentences of one draft, a bundle at a time. */
  async *stretches(
    { document: { text, sentences }, givenWords }: Draft,
    signal?: AbortSignal,
  ): AsyncGenerator<Sentence[]> {
    if (sentences.length) {
      for (const bundle of bundles(sentences, ({ start, end }) => end - start)) {
        await this.pass([{ text, sentences: bundle }], { givenWords, signal });
        yield bundle;
      }
      return;
    }
    for (let offset = 0; /\P{White_Space}/u.test(text.slice(offset)); ) {
      const rest: Document = { text: text.slice(offset), sentences: [] };
      await this.pass([rest], { givenWords, until: BUNDLE_CHARACTERS, signal });
      if (!rest.sentences.length) return;
      const moved = rest.sentences.map((sentence) =>
        moveSpans(sentence, ({ start, end }) => ({ start: offset + start, end: offset + end })),
      );
      offset = moved[moved.length - 1].end;
      yield moved;
    }
  }

  private async pass(documents: Document[], { givenWords, until, signal }: Reach): Promise<void> {
    const opened = this.opened ?? (await this.open());
    const { decode, dictionary } = this.settings;
    const states = new Map(this.sharing.map((source): [ModelSource, SharedStates] => [source, new Map()]));
    const lastMain = this.steps.findLast(({ added }) => !added);
    for (const [index, step] of this.steps.entries()) {
      this.components.checkOpen();
      signal?.throwIfAborted();
      const { annotate, language } = opened[index];
      const request = {
        decode,
        dictionary,
        givenWords,
        until,
        signal,
        layers: step.asked,
        states: states.get(step.source),
      };
      if (step.added) await annotateCopies(documents, step.layers, (copies) => annotate(copies, request));
      else await annotate(documents, request);
      for (const { finish } of step.layers.map(declarationOf)) {
        if (!finish) continue;
        for (const { sentences } of documents) for (const sentence of sentences) finish(sentence, step.added);
      }
      if (step !== lastMain) continue;
      for (const { markPolarity } of language.rules) {
        if (!markPolarity) continue;
        for (const { sentences } of documents) for (const { words } of sentences) markPolarity(words);
      }
      this.describe(documents);
    }
  }

  /** Whether `step` has a network that reads the states of an encoder which another step runs too. */
  private sharesEncoder(step: Step): boolean {
    const { on, backbone } = step.entry;
    if (on === undefined || backbone === "none") return false;
    return this.steps.some(
      (other) => other !== step && other.source === step.source && (other.entry.on ?? other.entry.task) === on,
    );
  }

  /** The user's dictionary has the last word on tags and lemmas, and the added layers read what it said. */
  private describe(documents: Document[]): void {
    const { dictionary } = this.settings;
    if (!dictionary) return;
    for (const { sentences } of documents) {
      for (const { words } of sentences) for (const word of words) dictionary.describe(word);
    }
  }
}

/** Lets `annotate` do as it likes with copies of the documents, and takes from them only the fields of `layers`. */
async function annotateCopies(
  documents: Document[],
  layers: Layer[],
  annotate: (copies: Document[]) => Promise<void>,
): Promise<void> {
  const spared = layers.every((layer) => declarationOf(layer).sparesWords);
  const copy = (sentence: Sentence): Sentence => (spared ? { ...sentence } : workingCopy(sentence));
  const copies = documents.map(({ text, sentences }) => ({ text, sentences: sentences.map(copy) }));
  await annotate(copies);
  for (const [at, { sentences }] of documents.entries()) {
    for (const [index, sentence] of sentences.entries()) {
      for (const layer of layers) takeLayer(layer, copies[at].sentences[index], sentence);
    }
  }
}

function workingCopy(sentence: Sentence): Sentence {
  return { ...sentence, words: sentence.words.map((word) => ({ ...word, feats: { ...word.feats } })) };
}

/** Copies the fields that `layer` declares, and no others. */
function takeLayer(layer: Layer, from: Sentence, to: Sentence): void {
  const { spanFields = [], wordFields = [] } = declarationOf(layer);
  for (const field of spanFields) copyField(field, from, to);
  for (const field of wordFields) {
    for (let index = 0; index < to.words.length; index++) copyField(field, from.words[index], to.words[index]);
  }
}

function copyField<Item>(field: keyof Item, from: Item, to: Item): void {
  if (from[field] !== undefined) to[field] = from[field];
}
