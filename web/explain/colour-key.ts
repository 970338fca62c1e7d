/** The key to the colours and lines that the page shows just now. */
import { byId, element } from "../elements.js";
import { COLOURS, type Colour } from "../glossary/colours.js";
import { explain } from "./popup.js";

const NAMES: Record<Colour, string> = {
  arc: "dependency 係り受け",
  bunsetsu: "bunsetsu 文節",
  compound: "compound 複合名詞",
  entity: "entity 固有表現",
  predicate: "predicate 述語",
  argument: "argument 項",
  doubtful: "doubtful 要確認",
  matched: "match 一致",
};

export function showKey(list: HTMLElement): void {
  const used = (Object.keys(NAMES) as Colour[]).filter((colour) => list.querySelector(`.${colour}`));
  const chips = used.map((colour) => {
    const chip = element("span", { className: `chip ${colour}`, lang: "ja", tabIndex: 0 }, [NAMES[colour]]);
    return explain(chip, () => ({ title: "", terms: [{ label: NAMES[colour], meaning: COLOURS[colour] }] }));
  });
  byId("colours").replaceChildren(...chips);
  byId("key").hidden = chips.length === 0;
}
