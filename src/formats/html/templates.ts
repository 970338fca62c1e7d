/** Hides what a site's generator reads and a browser never sees. */

/** What stands for each hidden character. HTML ignores it in text, so it hides nothing else. */
export const HIDDEN = "\0";

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[a-z]*[ \t]*\r?\n(?:[\s\S]*?\n)?\1[ \t]*(?:\r?\n|$)/;

/** A tag's strings may hold markup, but a stray bracket must not hide the start or end of code. */
const CODE_TAG = "</?(?:script|style|code|pre|kbd|textarea|title)\\b";

/** A tag that stops short of the next one's opening. */
function between(open: string, close: string): string {
  return `${open}(?:(?!${open}|${CODE_TAG})[\\s\\S]){0,5000}?${close}`;
}

/** The tags of Liquid, Jinja, Go, Handlebars and Vue; of JavaScript and JSP; of ERB and EJS; and of PHP. */
const TAGS = new RegExp(
  [
    between("\\{\\{", "\\}\\}"),
    between("\\{%", "%\\}"),
    between("\\{#", "#\\}"),
    between("\\$\\{", "\\}"),
    between("<%", "%>"),
    "<\\?(?:php|=)[\\s\\S]*?(?:\\?>|$)",
  ].join("|"),
  "gi",
);

/** The page with its front matter and template tags hidden. Offsets stay as they are. */
export function hideTemplates(html: string): string {
  const hidden = ({ length }: string): string => HIDDEN.repeat(length);
  return html.replace(FRONT_MATTER, hidden).replace(TAGS, hidden);
}
