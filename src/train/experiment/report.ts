/** An experiment's results as a Markdown table and an SVG plot. */
import stringWidth from "string-width";
import type { Summary } from "./seeds.js";

export const SPEED = "Speed";

/** One cell, scored with one setting of the parse switches. */
export interface Result extends Summary {
  labels: Record<string, string>;
}

export interface Column {
  corpus: string;
  metric: string;
  heading: string;
}

/** The corpora are named only if there are several. Speed is given for the last. */
export function columnsOf(results: Result[], metrics?: string[]): Column[] {
  const corpora = [...new Set(results.flatMap(({ scores }) => Object.keys(scores)))];
  const all = new Set(results.flatMap(({ scores }) => Object.values(scores).flatMap(Object.keys)));
  return corpora.flatMap((corpus) =>
    (metrics ?? [...all]).flatMap((metric) => {
      if (metric === SPEED) return corpus === corpora.at(-1) ? [{ corpus, metric, heading: "Characters/s" }] : [];
      return [{ corpus, metric, heading: corpora.length > 1 ? `${metric} (${corpus})` : metric }];
    }),
  );
}

function figure({ scores, spread }: Result, { corpus, metric }: Column): string {
  const values = [scores, spread].flatMap((each) => each?.[corpus]?.[metric] ?? []);
  return values
    .map((value) => (metric === SPEED ? Math.round(value).toLocaleString("en") : value.toFixed(2)))
    .join(" ± ");
}

export function toTable(results: Result[], columns: Column[]): string {
  const axes = Object.keys(results[0].labels);
  const literal = (text: string): string => text.replace(/[\\|<*`[]/g, "\\$&").replace(/\s+/g, " ");
  const rows = [
    [...axes, ...columns.map(({ heading }) => heading)].map(literal),
    [...axes.map(() => "---"), ...columns.map(() => "---:")],
    ...results.map((result) => [
      ...Object.values(result.labels).map(literal),
      ...columns.map((each) => figure(result, each)),
    ]),
  ];
  const table = rows.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  const [{ spread, runs }] = results;
  return spread
    ? `${table}\nMean ± standard deviation over seeds ${runs.map(({ seed }) => seed).join(", ")}.\n`
    : table;
}

/** Sizes in the plot, in pixels. */
const LINE = 24;
const BAR = 360;
const MARGIN = 12;
const LETTER = 7.3;

/** One bar for each result, from zero, with a line of one standard deviation each way. */
export function toPlot(results: Result[], column: Column, title: string): string {
  const text = (x: number, y: number, content: string, more = ""): string =>
    `<text x="${x}" y="${y}"${more}>${content.replace(/\p{Cc}/gu, " ").replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</text>`;
  const axes = Object.keys(results[0].labels);
  const starts = [MARGIN];
  for (const axis of axes) {
    const widest = Math.max(...[axis, ...results.map(({ labels }) => labels[axis])].map((name) => stringWidth(name)));
    starts.push(starts[starts.length - 1] + Math.ceil(widest * LETTER) + 2 * MARGIN);
  }
  const left = starts[axes.length];
  const values = results.map(({ scores }) => scores[column.corpus]?.[column.metric] ?? 0);
  const spreads = results.map(({ spread }) => spread?.[column.corpus]?.[column.metric] ?? 0);
  const full = Math.max(100, ...values.map((value, index) => value + spreads[index]));
  const pixels = (value: number): number => Math.round((BAR * Math.max(0, value)) / full);
  const width = Math.max(left + BAR + (results[0].spread ? 128 : 64), Math.ceil(stringWidth(title) * LETTER * 1.1));
  const height = LINE * (results.length + 2) + MARGIN;
  const bold = ' font-weight="bold"';
  const bars = results.flatMap((result, index) => {
    const y = LINE * (index + 3);
    const [low, length, high] = [-1, 0, 1].map((side) => pixels(values[index] + side * spreads[index]));
    return [
      ...axes.map((axis, at) => text(starts[at], y, result.labels[axis])),
      `<rect x="${left}" y="${y - 13}" width="${length}" height="17" fill="#3b6ea5"/>`,
      ...(high > low ? [`<path d="M${left + low} ${y - 4.5}H${left + high}" stroke="#000" stroke-width="2"/>`] : []),
      text(left + high + 6, y, figure(result, column)),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(MARGIN, LINE - 4, title, bold),
    ...[...axes, column.heading].map((heading, at) => text(starts[at], 2 * LINE, heading, ' fill="#666"')),
    ...bars,
    "</svg>\n",
  ].join("\n");
}
