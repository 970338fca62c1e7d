/** What each HTML element does to the prose in and around it. */

const named = (names: string): ReadonlySet<string> => new Set(names.split(" "));

/** A word goes on across these. */
const INLINE = named(
  "a abbr acronym b bdi bdo big blink cite data dfn em font i mark nobr rb rp rt rtc ruby small span strong time " +
    "tspan u wbr",
);

/** These end a sentence. Any that is neither inline nor a block, such as `img` or a custom element, ends a word. */
const BLOCKS = named(
  "address article aside blockquote body br button caption center datalist dd desc details dialog div dl dt fieldset " +
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html label legend li main marquee menu nav " +
    "noscript ol optgroup option p pre search section select summary table td text textarea th title tr ul",
);

/** What they hold is code, a formula, a reading, or markup that no browser shows. */
const NOT_PROSE = named(
  "code iframe kbd listing math metadata noembed noframes plaintext pre rp rt rtc samp script style template tt var xmp",
);

/** Their text is prose, but has ruby already or may hold no elements of HTML. */
const NO_RUBY = named("datalist optgroup option ruby select svg textarea title");

/** What stands in the prose for a tag of this name. */
export function separatorOf(name: string): "" | " " | "\n" {
  if (INLINE.has(name)) return "";
  return BLOCKS.has(name) ? "\n" : " ";
}

/** An element of a page. What it says of its text holds for its ancestors too. */
export interface Element {
  name: string;
  parent?: Element;
  depth: number;
  isProse: boolean;
  takesRuby: boolean;
  /** The nearest `lang` below `body`. A site's template often gives the whole page a wrong one. */
  lang?: string;
  /** The offsets of its start tag. */
  start: number;
  contentStart: number;
  /** Where the name in its end tag ends, if it has an end tag. */
  closedAt?: number;
}

export function rootElement(): Element {
  return { name: "", depth: 0, isProse: true, takesRuby: true, start: 0, contentStart: 0 };
}

export function childOf(parent: Element, name: string, lang: string | undefined, start: number, end: number): Element {
  return {
    name,
    parent,
    depth: parent.depth + 1,
    isProse: parent.isProse && !NOT_PROSE.has(name),
    takesRuby: parent.takesRuby && !NO_RUBY.has(name),
    lang: name === "html" || name === "body" ? undefined : (lang ?? parent.lang),
    start,
    contentStart: end,
  };
}
