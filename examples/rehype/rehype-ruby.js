import { loadTokenizer, rubySpans } from "kugiri/tokenizer";

/** A word goes on across these elements. */
const INLINE = new Set(["a", "b", "del", "em", "i", "mark", "span", "strong"]);
/** These hold no prose, or may hold no ruby. */
const SKIPPED = new Set([
  "code",
  "kbd",
  "math",
  "pre",
  "ruby",
  "script",
  "select",
  "style",
  "svg",
  "textarea",
  "title",
]);

/** A rehype plugin that sets furigana, or with `model: "zh"` pinyin. `grade` is the reader's level. */
export default function rehypeRuby({ model = "ja", grade, dictionary } = {}) {
  let loading;
  return async (tree) => {
    loading ??= loadTokenizer(model, { dictionary });
    const { tokenize } = await loading;
    const blocks = [[]];
    gather(tree, blocks);
    for (const units of blocks) {
      const words = tokenize(units.map(({ node, offset }) => node.value[offset]).join(""));
      // From the last, so that the offsets of the others hold.
      for (const { start, end, reading } of rubySpans(words, { grade }).reverse()) {
        const [first, last] = [units[start], units[end - 1]];
        if (first.node === last.node) setRuby(first, last.offset + 1, reading);
      }
    }
  };
}

/** Lists where each UTF-16 unit of each block's text stands. Line wraps are left out, as they may fall inside a word. */
function gather(parent, blocks) {
  for (const node of parent.children ?? []) {
    if (node.type === "text") {
      for (const { index } of node.value.matchAll(/[^\r\n]/g)) blocks.at(-1).push({ parent, node, offset: index });
    } else if (INLINE.has(node.tagName)) gather(node, blocks);
    else {
      blocks.push([]);
      if (!SKIPPED.has(node.tagName)) gather(node, blocks);
      blocks.push([]);
    }
  }
}

/** Cuts a text node at `offset` and at `end`, and puts what lies between in a `<ruby>`. */
function setRuby({ parent, node, offset }, end, reading) {
  const text = (value) => ({ type: "text", value });
  const element = (tagName, ...children) => ({ type: "element", tagName, properties: {}, children });
  const ruby = element("ruby", text(node.value.slice(offset, end)), element("rt", text(reading)));
  parent.children.splice(parent.children.indexOf(node) + 1, 0, ruby, text(node.value.slice(end)));
  node.value = node.value.slice(0, offset);
}
