/** The tags that are right for each unit of a labelled text. Where a corpus labels only some things, there are several. */
import { OUTSIDE, placeOf, tagCount, tagOf } from "../../decode/span-tags.js";
import { ANY_LABEL, alternatives, type PartlyLabelled } from "../../formats/labelled-spans/labelled-text.js";
import { unitRanges } from "../../segment/layout.js";
import type { Units } from "../../tokenizer/units/unit.js";

/** As indices into [unit, tag]. */
export function allowedTags(
  { entities = [], unlabelled = [] }: PartlyLabelled,
  units: Units,
  labels: string[],
): number[] {
  const idsOf = (names: string[]): number[] => names.map((name) => labels.indexOf(name)).filter((id) => id >= 0);
  const outsideOr = (ids: number[]): number[] => [
    OUTSIDE,
    ...ids.flatMap((id) => [0, 1, 2, 3].map((at) => tagOf(id, at))),
  ];
  const anything = outsideOr([...labels.keys()]);
  const tags: number[][] = Array(units.length).fill(outsideOr(idsOf(unlabelled)));
  for (const [index, range] of unitRanges(entities, units).entries()) {
    const { label } = entities[index];
    const ids = label === ANY_LABEL ? [] : idsOf(alternatives(label));
    for (let unit = range.first; unit <= range.last; unit++) {
      tags[unit] = ids.length ? ids.map((id) => tagOf(id, placeOf(unit, range))) : anything;
    }
  }
  const indices: number[] = [];
  for (const [unit, each] of tags.entries()) for (const tag of each) indices.push(unit * tagCount(labels.length) + tag);
  return indices;
}
