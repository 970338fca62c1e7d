/** Opens the tokenizer of a model from a way to read its files, on any platform. */
import { KugiriError } from "../document/errors.js";
import { LEXICON_FILE, withPlainStops } from "../encoders/unit-features.js";
import { openWordList, WORD_LIST_FILE } from "../encoders/word-list.js";
import type { SharedParts } from "../pointwise/front-end.js";
import { LINEAR_FILE, linearModel, openWeights, type TokenizerSettings } from "../pointwise/model.js";
import { Tokenizer } from "../pointwise/tokenizer.js";
import type { Dictionary } from "../segment/dictionary.js";
import { type UnitScheme, unitCutter } from "../tokenizer/units/units.js";
import { languageOf, type ModelFiles, readChecked } from "./files.js";
import {
  baseOf,
  damaged,
  FILE_NAME,
  isBinaryFile,
  MANIFEST,
  readManifestJson,
  SETTINGS,
  TOKENIZER,
} from "./folder-layout.js";
import type { ComponentEntry, Manifest } from "./manifest.js";

export type ModelFile = [component: ComponentEntry, file: string];
type Read = (...file: ModelFile) => Uint8Array;

/** Checks as much of a manifest as leads to the tokenizer's files. Their checksums vouch for the rest. */
export function skimManifest(bytes: Uint8Array, model: string): Manifest {
  const manifest = readManifestJson(bytes, model) as Manifest | null;
  const isName = (name: unknown): boolean => typeof name === "string" && FILE_NAME.test(name);
  const isSound = (entry?: ComponentEntry): boolean =>
    isName(entry?.task) &&
    Array.isArray(entry?.layers) &&
    entry.files instanceof Object &&
    Object.entries(entry.files).every(
      ([file, listed]) => isName(file) && isName(listed?.from ?? file) && typeof listed?.sha256 === "string",
    );
  if (Array.isArray(manifest?.components) && manifest.components.every(isSound)) return manifest;
  throw damaged(model, `${MANIFEST} has a fault at "components"`);
}

export function tokenizerOf({ components }: Pick<Manifest, "components">): ComponentEntry | undefined {
  return components.find(({ task }) => task === TOKENIZER);
}

export function noTokenizer({ name, manifest }: ModelFiles): KugiriError {
  const advice = manifest.components.some(({ layers }) => layers.includes("words"))
    ? `Add one with: kugiri add-tokenizer ${name} TEXT_FILE`
    : "It finds no words.";
  return new KugiriError("no-tokenizer", `The model ${name} has no tokenizer. ${advice}`);
}

/** The lexicon of the encoder `base`, if it has one. */
function lexiconFile(base?: ComponentEntry): ModelFile | undefined {
  const file = [LEXICON_FILE, WORD_LIST_FILE].find((name) => base?.files[name]);
  return base && file ? [base, file] : undefined;
}

/** Loads the code of what a tokenizer shares with its model. `base` is the component whose lexicon it reads. */
export async function sharedPartsOpener(
  source: Pick<ModelFiles, "manifest">,
  unitKind: string,
  base?: ComponentEntry,
): Promise<(units: UnitScheme, read: Read) => SharedParts> {
  const language = await languageOf(source);
  const kind = await language.part("units", unitKind);
  const file = lexiconFile(base);
  const unidic = file?.[1] === LEXICON_FILE ? await language.part("lexicons", "unidic") : undefined;
  return (units, read) => {
    const cut = unitCutter(units, kind);
    const lexicon = file && (unidic?.words ?? openWordList)(read(...file));
    return { language, cut: (text) => withPlainStops(cut(text)), lexicon };
  };
}

function formsOf({ components }: Manifest): ComponentEntry[] {
  return components.filter(({ layers }) => layers.includes("forms"));
}

/** All that the tokenizer reads, each file once. */
export function tokenizerFiles(source: ModelFiles): ModelFile[] {
  const { manifest } = source;
  const entry = tokenizerOf(manifest);
  if (!entry) throw noTokenizer(source);
  const own = [entry, ...formsOf(manifest)];
  const lexicons = [...new Set(own.map((each) => baseOf(manifest, each)))].map(lexiconFile);
  const files = own.flatMap((each) => {
    return [SETTINGS, ...(each === entry ? [LINEAR_FILE] : Object.keys(each.files).filter(isBinaryFile))].map(
      (file): ModelFile => [each, file],
    );
  });
  return [...files, ...lexicons.filter((file) => file !== undefined)];
}

/** `contents` are the checked bytes of `tokenizerFiles`, in their order. */
export type TokenizerOpener = (contents: Uint8Array[], dictionary?: Dictionary) => Tokenizer;

/** Loads the code of the model's language, and reads no file. The rest then needs no promise. */
export async function tokenizerOpener(source: ModelFiles): Promise<TokenizerOpener> {
  const { manifest } = source;
  const files = tokenizerFiles(source);
  const [[entry]] = files;
  const forms = formsOf(manifest);
  const language = await languageOf(source);
  const [openShared, ...kinds] = await Promise.all([
    sharedPartsOpener(source, entry.units ?? "character", baseOf(manifest, entry)),
    ...forms.map(({ method }) => language.part("forms", method)),
  ]);
  return (contents, dictionary) => {
    const read: Read = (component, file) =>
      contents[files.findIndex((each) => each[0] === component && each[1] === file)];
    const settingsOf = (component: ComponentEntry): object =>
      JSON.parse(new TextDecoder().decode(read(component, SETTINGS))).method;
    const describers = forms.map((component, index) => {
      const lexicon = lexiconFile(baseOf(manifest, component));
      const own = Object.fromEntries(Object.keys(component.files).map((file) => [file, read(component, file)]));
      return kinds[index](settingsOf(component), lexicon && read(...lexicon), own);
    });
    const settings = settingsOf(entry) as TokenizerSettings;
    const model = linearModel(settings, openWeights(read(entry, LINEAR_FILE)));
    return new Tokenizer(model, openShared(settings.units, read), describers, dictionary);
  };
}

export async function openTokenizer(source: ModelFiles, dictionary?: Dictionary): Promise<Tokenizer> {
  const reading = Promise.all(tokenizerFiles(source).map((file) => readChecked(source, ...file)));
  const [open, contents] = await Promise.all([tokenizerOpener(source), reading]);
  return open(contents, dictionary);
}
