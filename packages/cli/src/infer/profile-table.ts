import { counted, printable, quote } from "@intake/core/wording";
import type { ColumnProfile, FileProfile, Profile } from "@intake/profiler";
import measureWidth from "string-width";

type Paint = (style: "bold" | "dim" | "cyan" | "yellow", text: string) => string;

const BARS = "▁▂▃▄▅▆▇█";
const CHART_WIDTH = 10;
const GAP = "  ";
const MOST_FILES = 5;
const TITLES = ["Column", "Type", "Empty", "Distinct", "Shape", "Values"];
const [NAME, TYPE, EMPTY, DISTINCT, SHAPE, VALUES] = TITLES.keys();
/** What a narrow terminal goes without, in this order. */
const SPARE = [DISTINCT, VALUES, SHAPE, EMPTY];
const LEAST_VALUES_WIDTH = 16;

/** Latin text and the table's own signs are one column each. Measuring anything else is slow to start. */
const stringWidth = (text: string): number =>
  /^[ -~\u00c0-\u024f…▁-█]*$/.test(text) ? text.length : measureWidth(text);

/** As much of a text as fits a width, and the rest. */
function split(text: string, width: number): [string, string] {
  if (stringWidth(text) <= width) return [text, ""];
  let used = 0;
  for (const { segment, index } of new Intl.Segmenter("en").segment(text)) {
    used += stringWidth(segment);
    if (used > width && index > 0) return [text.slice(0, index), text.slice(index)];
  }
  return [text, ""];
}

const clip = (text: string, width: number): string =>
  stringWidth(text) > width ? `${split(text, width - 1)[0]}…` : text;

function wrapped(text: string, width: number, indent: string): string[] {
  const lines: string[] = [];
  for (let rest = printable(text); rest !== ""; ) {
    const lead = lines.length > 0 ? indent + GAP : indent;
    const [head, tail] = split(rest, width - lead.length);
    const end = tail && head.lastIndexOf(" ") > 0 ? head.lastIndexOf(" ") : head.length;
    lines.push(lead + rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

/** A histogram or, where values have no order, the counts of the commonest. */
function chartOf({ histogram, top }: ColumnProfile): string {
  const counts = (histogram ?? (top[0]?.count > 1 ? top : [])).map(({ count }) => count);
  const step = Math.ceil(counts.length / CHART_WIDTH);
  const bars = counts.flatMap((_, i) => (i % step === 0 ? counts.slice(i, i + step).reduce((a, b) => a + b) : []));
  const most = Math.max(...bars);
  return bars.map((count) => (count === 0 ? " " : BARS[Math.ceil((count / most) * BARS.length) - 1])).join("");
}

function valuesOf({ type, sensitive, min, max, lengths, top, examples, pins, units }: ColumnProfile): string {
  if (sensitive) return `hidden (${sensitive})`;
  const span = (from: unknown, to: unknown): string => (from === to ? `${from}` : `${from} to ${to}`);
  if (type === "array") return `${span(lengths?.min, lengths?.max)} ${lengths?.max === 1 ? "item" : "items"}`;
  if (units) return `${span(min, max)} ${units.seen.join(" ")}`;
  if (min !== undefined) return `${span(min, max)}${pins.unit && pins.unit !== "%" ? ` ${pins.unit}` : ""}`;
  return (top[0]?.count > 1 ? top.map(({ value }) => value) : examples).map(quote).join(", ");
}

/** A row for a column, and one for each key nested in it. */
function rowsOf(column: ColumnProfile, name: string, depth: number): string[][] {
  const { type, values, nulls, missing, distinct, estimated, confidence, variants } = column;
  const empty = (nulls + missing) / (values + nulls + missing);
  const row = [
    `${GAP.repeat(depth)}${name}`,
    confidence < 1 ? `${type} ${Math.round(confidence * 100)}%` : type,
    empty > 0 ? `${empty < 0.01 ? "<1" : Math.floor(empty * 100)}%` : "",
    distinct > 0 ? `${estimated ? "~" : ""}${counted(distinct, "", "").trim()}` : "",
    chartOf(column),
    valuesOf(column),
  ];
  const nested = (variants ?? [column]).flatMap(({ type, columns = [], items }) => [
    ...columns.flatMap((child) => rowsOf(child, child.header, depth + 1)),
    ...(items && items.type !== "empty" ? rowsOf(items, type === "array" ? "[]" : "*", depth + 1) : []),
  ]);
  return [row.map(printable), ...nested];
}

/** The width of each column of the table, which is 0 for one that does not fit. */
function widthsOf(rows: readonly string[][], width: number): number[] {
  const widths = TITLES.map((_, i) => rows.reduce((most, row) => Math.max(most, stringWidth(row[i])), 0));
  const longestValues = widths[VALUES];
  widths[NAME] = Math.min(widths[NAME], Math.max(8, Math.floor(width / 3)));
  widths[VALUES] = Math.min(longestValues, LEAST_VALUES_WIDTH);
  const used = (): number => widths.reduce((sum, it) => sum + (it && it + GAP.length), -GAP.length);
  for (const spare of SPARE) if (used() > width) widths[spare] = 0;
  if (widths[VALUES] > 0) widths[VALUES] = Math.min(longestValues, widths[VALUES] + width - used());
  return widths;
}

function tableLines(columns: readonly ColumnProfile[], width: number, paint: Paint): string[] {
  const rows = [TITLES, ...columns.flatMap((column) => rowsOf(column, column.header, 0))];
  const widths = widthsOf(rows, width);
  return rows.map((row) => {
    const cells = row.flatMap((text, i) => {
      if (widths[i] === 0) return [];
      const cell = clip(text, widths[i]);
      const padding = " ".repeat(Math.max(0, widths[i] - stringWidth(cell)));
      const doubtful = i === TYPE && text.endsWith("%");
      const style = row === TITLES ? "bold" : i === SHAPE ? "cyan" : doubtful ? "yellow" : undefined;
      const shown = style && cell ? paint(style, cell) : cell;
      return i === EMPTY || i === DISTINCT ? padding + shown : shown + padding;
    });
    return cells.join(GAP).trimEnd();
  });
}

function describeFile({ source, format, dialect, encoding, sheet, records }: FileProfile): string {
  const facts = [
    counted(records, "record"),
    format,
    sheet !== undefined && `sheet ${quote(sheet)}`,
    dialect && `delimiter ${quote(dialect.delimiter)}`,
    dialect && (dialect.headerLine === null ? "no header" : `header on line ${dialect.headerLine}`),
    encoding,
  ];
  return `${source}: ${facts.filter(Boolean).join(", ")}`;
}

/** How a file was read, and the evidence for each guess. */
function fileLines(file: FileProfile, width: number, paint: Paint): string[] {
  const evidence = (file.findings?.guesses ?? [])
    .filter(({ rule }) => rule !== "given")
    .flatMap(({ because }) => wrapped(because, width, GAP));
  return [...wrapped(describeFile(file), width, ""), ...evidence.map((line) => paint("dim", line))];
}

/** A Profile for a terminal of some width: its files, a table of columns, and its issues. */
export function profileLines({ files, columns, issues }: Profile, terminalWidth: number, paint: Paint): string[] {
  const width = Math.max(24, terminalWidth);
  const notes = issues.map(({ column, message }) => (column === undefined ? message : `${column}: ${message}`));
  return [
    ...files.slice(0, MOST_FILES).flatMap((file) => fileLines(file, width, paint)),
    ...(files.length > MOST_FILES ? [`and ${counted(files.length - MOST_FILES, "more file")}`] : []),
    ...(columns.length > 0 ? ["", ...tableLines(columns, width, paint)] : []),
    ...(notes.length > 0 ? ["", paint("bold", "Issues"), ...notes.flatMap((note) => wrapped(note, width, GAP))] : []),
  ];
}
