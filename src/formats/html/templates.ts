/** Hides what a site's generator reads and a browser never sees. */

/** What stands for each hidden character. HTML ignores it in text, so it hides nothing else. */
export const HIDDEN = "\0";

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[a-z]*[ \t]*\r?\n(?:[\s\S]*?\n)?\1[ \t]*(?:\r?\n|$)/;

/** A tag that stops short of the next one's opening. Unless it `holdsMarkup`, it cannot reach out of its element. */
function between(open: string, close: string, holdsMarkup = false): string {
  return `${open}(?:(?!${open}|${holdsMarkup ? "</script" : "</"})[\\s\\S]){0,5000}?${close}`;
}

/** The tags of Liquid, Jinja, Go, Handlebars and Vue; of JavaScript and JSP; of ERB and EJS; and of PHP. */
const TAGS = new RegExp(
  [
    between("\\{\\{", "\\}\\}"),
    between("\\{%", "%\\}"),
    between("\\{#", "#\\}"),
    between("\\$\\{", "\\}"),
    between("<%", "%>", true),
    "<\\?(?:php|=)[\\s\\S]*?(?:\\?>|$)",
  ].join("|"),
  "g",
);

/** The page with its front matter and template tags hidden. Offsets stay as they are. */
export function hideTemplates(html: string): string {
  const hidden = ({ length }: string): string => HIDDEN.repeat(length);
  return html.replace(FRONT_MATTER, hidden).replace(TAGS, hidden);
}
