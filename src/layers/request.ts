/** How the parser calls a component. */
import type { Document } from "../document/document.js";
import type { SegmentRequest } from "../segment/reader.js";

/** What one call asks of a component. It has `states` only when two components of the call read the same encoder. */
export interface Request extends SegmentRequest {
  layers: ReadonlySet<string>;
  /** The words came from the user, not from an earlier component. */
  givenWords?: boolean;
}

/**
 * Adds a component's layers to documents, in place. A document with no sentences is raw text, and a sentence with no
 * words is a raw sentence; whatever is already given stays.
 */
export type Annotator = (documents: Document[], request: Request) => Promise<void>;
