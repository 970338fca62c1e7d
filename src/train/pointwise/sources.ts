/** A tokenizer's lessons: from treebanks, and from what the model's own network makes of raw text. */
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Document, Sentence } from "../../document/document.js";
import { IGNORED } from "../../encoders/backbone.js";
import { mix, seededRandom } from "../../encoders/hash.js";
import { readLines } from "../../io/lines.js";
import type { ComponentEntry } from "../../model/manifest.js";
import type { FolderSource } from "../../model/node/source.js";
import { OpenComponents } from "../../model/open-components.js";
import { bundles, textLength } from "../../segment/bundles.js";
import { checkMarks } from "../../tokenizer/units/mark-limit.js";
import { cached, entryPath, keyOf } from "../cache.js";
import { corporaKey, corpusFiles } from "../data/corpus.js";
import { type CorpusFiles, type ReadingOptions, readCorpus, withRules } from "../data/reading.js";
import type { HeldOutCorpus, RecipeFile } from "../recipe/recipe.js";
import type { TrainingContext } from "../run/context.js";
import { CLOSES, FIELDS, type Lesson, lessonOfParse, lessonsOfSentences, type TagOf, type Writing } from "./lessons.js";

/** Lessons are held in memory. Past this many characters, a treebank's sentences are thinned. */
const MAX_CHARACTERS = 20_000_000;

export async function treebankLessons(
  corpora: CorpusFiles[],
  reading: ReadingOptions,
  writing: Writing,
): Promise<Lesson[]> {
  const random = seededRandom(mix(reading.seed, 0));
  let lessons: Lesson[] = [];
  let [characters, count, stride] = [0, 0, 1];

  function add(sentences: Sentence[], { teaches }: CorpusFiles): void {
    for (const lesson of lessonsOfSentences(sentences.splice(0), writing, random)) {
      if (count++ % stride) continue;
      const { text, words } = lesson;
      if (teaches?.includes("sentences") === false)
        for (let at = CLOSES; at < words.length; at += FIELDS) words[at] = IGNORED;
      lessons.push(lesson);
      characters += text.length;
      if (characters <= MAX_CHARACTERS) continue;
      lessons = lessons.filter((_, index) => index % 2 === 0);
      characters /= 2;
      stride *= 2;
    }
  }

  for (const corpus of corpora.filter(({ teaches }) => teaches?.includes("words") ?? true)) {
    for (let pass = 0; pass < corpus.repeat; pass++) {
      const sentences: Sentence[] = [];
      for await (const document of readCorpus(corpus, reading, pass)) {
        if (sentences.push(...document.sentences.filter(({ words }) => words.length)) >= 100) add(sentences, corpus);
      }
      add(sentences, corpus);
    }
  }
  return lessons;
}

export interface Teacher {
  source: FolderSource;
  /** The component that finds words. */
  entry: ComponentEntry;
  tagOf: TagOf;
}

/** The place in the cache of a corpus as the teacher labels it, a lesson to a line. */
export async function labelledPath(
  corpus: HeldOutCorpus,
  { entry }: Teacher,
  recipe: RecipeFile,
  context: TrainingContext,
): Promise<string> {
  const text = await corporaKey([corpus], recipe, context);
  return entryPath(context, "lessons", keyOf(text, entry.fingerprint, ...corpus.rules));
}

export async function rawTextLessons(
  corpora: HeldOutCorpus[],
  teacher: Teacher,
  recipe: RecipeFile,
  context: TrainingContext,
): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const corpus of corpora) {
    const labelled = await cached(await labelledPath(corpus, teacher, recipe, context), async (draft) => {
      const files = await corpusFiles([{ ...corpus, repeat: 1 }], recipe, context);
      context.note(`Labelling text with ${teacher.source.manifest.name}.`);
      const documents = await withRules(label(files, teacher), corpus.rules, 0);
      async function* lines(): AsyncGenerator<string> {
        for await (const document of documents) yield `${JSON.stringify(lessonOfParse(document, teacher.tagOf))}\n`;
      }
      await pipeline(lines(), createWriteStream(draft));
    });
    for await (const lines of readLines(labelled)) {
      for (const line of lines) if (line) lessons.push(...Array(corpus.repeat).fill(JSON.parse(line)));
    }
  }
  return lessons;
}

async function* label(files: string[], { source, entry }: Teacher): AsyncGenerator<Document> {
  const components = new OpenComponents();
  try {
    const { annotate } = await components.open({ source, entry });
    for (const file of files) {
      for await (const lines of readLines(file)) {
        for (const line of lines) checkMarks(line, { file });
        const documents = lines.filter((line) => line.trim()).map((text): Document => ({ text, sentences: [] }));
        for (const bundle of bundles(documents, textLength)) {
          await annotate(bundle, { layers: new Set(["words"]) });
          yield* bundle;
        }
      }
    }
  } finally {
    await components.close();
  }
}
