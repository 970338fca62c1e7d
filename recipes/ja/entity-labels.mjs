/** Gives a Japanese corpus of entities OntoNotes' labels. Usage: entity-labels.mjs gsd|stockmark */
import { NUMERIC, relabel } from "../relabel-entities.mjs";

const GSD = { PET_NAME: "PERSON", TITLE_AFFIX: "", MOVEMENT: "", PHONE: "" };

// Where one of Stockmark's labels covers several of GSD's, the end of a name may tell which.
const STOCKMARK = {
  人名: "PERSON",
  法人名: "ORG",
  政治的組織名: (name) => (/[党藩朝派]$/.test(name) ? "NORP" : "ORG|NORP"),
  その他の組織名: "ORG",
  地名: "GPE|LOC",
  施設名: (name) => (/(?:校|大学|学[園院部]|研究所|病院|センター|店)$/.test(name) ? "FAC|ORG" : "FAC"),
  製品名: "PRODUCT|WORK_OF_ART",
  イベント名: "EVENT",
};

if (process.argv[2] === "gsd") await relabel(GSD);
else await relabel(STOCKMARK, [...NUMERIC, "NORP", "LANGUAGE", "LAW"]);
