import type { Document, Sentence } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { sentencesApart } from "../formats/aozora/aozora.js";
import { planBunsetsu } from "./svg-bunsetsu.js";
import { Columns } from "./svg-columns.js";
import { planCompounds } from "./svg-compounds.js";
import { planDependencies } from "./svg-dependencies.js";
import { escapeXml, NO_PANEL, type Panel, stack } from "./svg-elements.js";
import { planEntities } from "./svg-entities.js";
import { planPhrases } from "./svg-phrases.js";
import { planRoles } from "./svg-roles.js";
import { planWords } from "./svg-words.js";

/** A picture of this many words is some 25 MB, which is about all that a browser will show. */
export const MAX_DRAWN_WORDS = 50_000;
const MARGIN = 12;

export interface SvgOptions {
  /** A language tag such as `zh-Hans`. It chooses the forms of Han characters, which else follow the reader's system. */
  lang?: string;
  /** What the arcs join. The default is `words`, which a sentence with no bunsetsu always has. */
  tree?: "words" | "bunsetsu";
}

/**
 * One SVG picture of every sentence, top to bottom, with the layers that it has: dependency arcs, furigana, compounds,
 * entities, roles and the phrase tree. Doubtful words are orange, and their arcs dashed.
 */
export function toSvg(documents: Document | readonly Document[], { lang, tree }: SvgOptions = {}): string {
  const all = [documents].flat();
  checkSize(all.reduce((total, document) => total + countWords(document), 0));
  const panels = all.flatMap(sentencesApart).map(({ text, sentences }) => drawSentence(sentences[0], text, tree));
  const picture = stack(panels, 32);
  const width = picture.width + 2 * MARGIN;
  const height = picture.height + 2 * MARGIN;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const language = lang ? ` lang="${escapeXml(lang)}" xml:lang="${escapeXml(lang)}"` : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}${language} font-family="sans-serif">
<rect class="paper" width="${width}" height="${height}" fill="#fff"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${picture.markup}</g>
</svg>
`;
}

/** `toSvg` of documents as they arrive. It stops reading as soon as there are too many words. */
export async function collectSvg(documents: AsyncIterable<Document> | Iterable<Document>): Promise<string> {
  const drawn: Document[] = [];
  let words = 0;
  for await (const document of documents) {
    words += countWords(document);
    checkSize(words);
    if (document.sentences.length) drawn.push(document);
  }
  return toSvg(drawn);
}

function countWords({ sentences }: Document): number {
  return sentences.reduce((total, { words }) => total + words.length, 0);
}

function checkSize(words: number): void {
  if (words <= MAX_DRAWN_WORDS) return;
  const limit = MAX_DRAWN_WORDS.toLocaleString("en");
  throw new KugiriError("picture-too-large", `One SVG picture holds at most ${limit} words. Draw the text in parts.`);
}

/** Every layer stands in the columns of the words. Each widens them first, so that its labels fit. */
function drawSentence(sentence: Sentence, text: string, tree: SvgOptions["tree"]): Panel {
  const { words, phrase } = sentence;
  const bunsetsu = tree === "bunsetsu" && sentence.bunsetsu;
  if (words.length === 0) return phrase ? planPhrases(phrase, text)() : NO_PANEL;
  const columns = new Columns(words);
  const drawWords = planWords(words, columns);
  const drawTree = bunsetsu ? planBunsetsu(bunsetsu, columns) : planDependencies(words, columns);
  const drawCompounds = planCompounds(sentence.compounds ?? [], text, columns);
  const drawEntities = planEntities(sentence.entities ?? [], columns);
  const drawRoles = planRoles(sentence.predicates ?? [], text, columns);
  const drawPhrases = phrase && planPhrases(phrase, text, columns);
  // The leaves of a phrase tree show the words, if nothing else is known of them.
  const isBare = !sentence.entities?.length && !sentence.predicates?.length;
  if (drawPhrases && isBare && words.every(({ head }) => head === undefined)) return drawPhrases();
  const above = stack([drawTree(drawWords()), drawCompounds(), drawEntities(), drawRoles()], 6);
  return stack([above, drawPhrases?.() ?? NO_PANEL], 18);
}
