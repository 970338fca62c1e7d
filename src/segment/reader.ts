import type { Span } from "../document/document.js";
import type { Backbone, EncoderCall } from "../encoders/backbone.js";
import type { Network } from "../runtime/network.js";
import { type Boundaries, type Decoding, findBoundaries } from "./boundaries.js";
import { type CutText, type Hiding, readText } from "./cut-text.js";
import { cutTexts, type Encoding, encodeTexts } from "./encoding.js";
import type { Segmentation } from "./segmentation.js";
import { edgeFinder, type WordEdges } from "./word-edges.js";

/** What one call says of how its text is to be read. */
export interface SegmentRequest extends Decoding, EncoderCall {
  /** Running text is read only to about this offset. Parsing what is left gives what one call would have. */
  until?: number;
}

/** A stretch of `text` whose words are yet to be found. */
export interface RawSentence extends Span {
  text: string;
}

export interface Reading {
  encoding: Encoding;
  boundaries: Boundaries;
}

/** Takes a batch of raw text as far as the edges of its tokens. */
export class Reader {
  readonly edgesOf: (cut: CutText) => WordEdges;
  readonly hiding: Hiding;

  constructor(
    readonly segmentation: Segmentation,
    readonly backbone: Backbone,
    readonly network: Network,
    hideEmoji: boolean,
  ) {
    this.edgesOf = edgeFinder(segmentation);
    this.hiding = { hideMarks: segmentation.hideMarks, hideEmoji };
  }

  cut(batch: readonly RawSentence[], { dictionary }: SegmentRequest): Promise<CutText[]> {
    const texts = batch.map(({ text, start, end }) => readText(text.slice(start, end), this.backbone.language));
    return cutTexts(this.backbone, texts, { ...this.hiding, dictionary });
  }

  async read(cuts: readonly CutText[], request: SegmentRequest): Promise<Reading[]> {
    return (await encodeTexts(this, cuts, request)).map((encoding) => ({
      encoding,
      boundaries: findBoundaries(encoding, encoding.outputs.boundaries, this.edgesOf(encoding), request),
    }));
  }
}
