/** The plain meaning of each label that the viewer shows. */
import { CLASSICAL_CHINESE } from "./classical-chinese.js";
import { COLOURS } from "./colours.js";
import { ENTITIES } from "./entities.js";
import { FIELDS } from "./fields.js";
import { lookUp, type Meaning } from "./meaning.js";
import { PHRASES } from "./phrases.js";
import { RELATIONS } from "./relations.js";
import { CASES, MODALITIES, ROLES } from "./roles.js";
import { SUBTYPES } from "./subtypes.js";
import { FEATURES, TAGS } from "./tags.js";
import { AINU, markTag, VIETNAMESE } from "./treebank-tags.js";
import { kanaPart, UNIDIC } from "./unidic.js";

const PARTS = { ...UNIDIC, ...CLASSICAL_CHINESE, ...AINU };

const GLOSSARY = {
  upos: (label) => lookUp(TAGS, label),
  xpos: (label) => lookUp(VIETNAMESE, label) ?? markTag(label) ?? byParts(label),
  inflection: byParts,
  feature: (label) => lookUp(FEATURES, label),
  deprel: (label) => lookUp(SUBTYPES, label) ?? lookUp(RELATIONS, label.split(":")[0]),
  phrase: (label) => lookUp(PHRASES, label),
  entity: (label) => lookUp(ENTITIES, label),
  // PropBank writes ARGM-TMP for ArgM_TMP.
  role: (label) => lookUp(ROLES, label.replace(/^ARG/, "Arg").replace("-", "_")),
  case: (label) => lookUp(CASES, label),
  modality: (label) => lookUp(MODALITIES, label),
  colour: (label) => lookUp(COLOURS, label),
  field: (label) => lookUp(FIELDS, label),
} satisfies Record<string, (label: string) => Meaning | undefined>;

export type LabelKind = keyof typeof GLOSSARY;

/** Undefined for a label of a scheme that kugiri does not know. An unknown subtype has the meaning of its relation. */
export function meaningOf(kind: LabelKind, label: string): Meaning | undefined {
  return GLOSSARY[kind](label);
}

/** A tag of several parts, each narrower than the last. 一般 and * narrow nothing. */
function byParts(label: string): Meaning | undefined {
  const parts = new Set(label.split(/[-,]/).filter((part, index) => index === 0 || (part !== "一般" && part !== "*")));
  const meanings = [...parts].map((part) => lookUp(PARTS, part) ?? kanaPart(part));
  if (!meanings.every((meaning) => meaning !== undefined)) return undefined;
  return [meanings.map(([english]) => english).join("; "), meanings.map(([, japanese]) => japanese).join("／")];
}
