import type { Problem, Want } from "@intake/core";
import { type Choice, choiceNeeded, type Findings, type SheetChoice } from "@intake/core";
import { uniqueHeaders } from "@intake/core/layout";
import { quote, quoteList } from "@intake/core/wording";
import { GLANCE_ROWS, type Sheet } from "./sheet.js";

const SAMPLES = 10;
const COVER_ROWS = 12;

/** The sheets to read, and what the reader should be told of that choice. */
export interface ChosenSheets {
  sheets: Sheet[];
  findings?: Findings;
  warning?: Problem;
}

/** What the first rows of a sheet show. */
interface Glance {
  sheet: Sheet;
  /** The row that names most of the Table's columns or, with no Table, the first of the widest. */
  headers: string[];
  /** That row and a few below it, in its columns. */
  samples: string[][];
  /** How many of the Table's columns that row names. */
  score: number;
  /** There are rows below it, so it is no mere title or empty form. */
  hasRecords: boolean;
  /** It is a title above a few labels with their values, and names none of the Table's columns. */
  isCover: boolean;
}

const loosely = (name: string): string => name.normalize().trim().toLowerCase();

function findSheet(sheets: readonly Sheet[], wanted: string | number): Sheet | undefined {
  // On the command line 2025 is text, and a sheet of that name comes before the sheet of that number.
  const byName = (same: (name: string) => string) =>
    typeof wanted === "string" ? sheets.find(({ name }) => same(name) === same(wanted)) : undefined;
  return byName(String) ?? byName(loosely) ?? sheets[Number(wanted) - 1];
}

function namedSheets(source: string, sheets: readonly Sheet[], wanted: string | number): Sheet[] {
  const whole = findSheet(sheets, wanted);
  const listed = whole
    ? [whole]
    : String(wanted)
        .split(",")
        .map((name) => findSheet(sheets, name));
  if (listed.every((sheet) => sheet !== undefined)) return listed;
  const names = sheets.map(({ name }) => name);
  const message = `${source} has no sheet ${quote(wanted)}. It has ${quoteList(names, 30)}.`;
  throw choiceNeeded("no_sheet", message, { option: "sheet", among: names.map((value) => ({ value })) });
}

/** A row's texts by column, for the cells that have any. */
type Texts = Map<string, string>;

async function firstRows(sheet: Sheet): Promise<Texts[]> {
  const first: Texts[] = [];
  for await (const rows of sheet.firstRows?.() ?? sheet.rows()) {
    for (const { values } of rows) {
      const texts = Object.entries(values).map(([column, value]) => [column, String(value).trim()] as const);
      if (first.push(new Map(texts.filter(([, text]) => text !== ""))) === GLANCE_ROWS) return first;
    }
  }
  return first;
}

/** A glance at each of the sheets that hold anything. */
async function glanceAt(sheets: readonly Sheet[], { scoreHeader }: Want): Promise<Glance[]> {
  const glances: Glance[] = [];
  for (const sheet of sheets) {
    const texts = await firstRows(sheet);
    const rows = texts.map((row) => [...row.values()]);
    if (rows.length === 0) continue;
    const scores = rows.map((cells) => scoreHeader?.(cells) ?? 0);
    const score = Math.max(...scores);
    const widest = Math.max(...rows.map(({ length }) => length));
    const header = score > 0 ? scores.indexOf(score) : rows.findIndex(({ length }) => 2 * length > widest);
    const headers = rows[header] ?? [];
    const hasRecords = rows.slice(header + 1).some(({ length }) => length > 1 || (score > 0 && headers.length === 1));
    const isCover = score === 0 && widest <= 2 && rows.length <= COVER_ROWS && rows[0].length === 1;
    const columns = [...(texts[header]?.keys() ?? [])];
    const samples = texts.slice(header, header + SAMPLES).map((row) => columns.map((column) => row.get(column) ?? ""));
    glances.push({ sheet, headers, samples, score, hasRecords, isCover });
  }
  // With nothing else in the workbook, what looks like a cover is the table.
  if (glances.every((it) => it.isCover || !it.hasRecords)) return glances;
  return glances.map((it) => ({ ...it, hasRecords: it.hasRecords && !it.isCover }));
}

/** The first with most of the Table's columns. One with records comes before a cover, or a form that nobody filled in. */
function bestOf(glances: readonly Glance[]): Glance | undefined {
  const ranked = glances.toSorted((a, b) => b.score - a.score);
  const most = ranked[0]?.score;
  return ranked.find(({ score, hasRecords }) => hasRecords && (most === 0 || 2 * score > most)) ?? ranked[0];
}

/** How many of its headers one sheet shares with another. */
function shared(a: Glance, b: Glance): number {
  const names = new Set(b.headers.map(loosely));
  return a.headers.filter((header) => names.has(loosely(header))).length;
}

/**
 * The sheets that hold the same kind of record as the best one: they have over half as many of its columns, as one that
 * lacks an optional field still does. `best` is among them.
 */
function likeBest(glances: readonly Glance[], best: Glance): Glance[] {
  const isLike = (it: Glance): boolean =>
    best.score > 0 ? 2 * it.score > best.score : 2 * shared(it, best) > best.headers.length;
  return glances.filter((it) => it === best || (it.hasRecords && isLike(it)));
}

/** Whether the Table takes any of a sheet's first rows under these headers. Where it cannot be asked, it may. */
function takesAny({ samples }: Glance, headers: string[], { accepts }: Want): boolean {
  const layout = { source: "", format: "xlsx", headers: uniqueHeaders(headers) };
  return !accepts || samples.some((cells) => accepts(cells, layout, true));
}

const namesOf = (glances: readonly Glance[]): string =>
  quoteList(
    glances.map(({ sheet }) => sheet.name),
    30,
  );

/** Two labels with their values look like a header and one record. */
const isTable = ({ hasRecords, score, headers, samples }: Glance): boolean =>
  hasRecords && (score > 0 || headers.length > 2 || samples.length > 2);

const choiceAmong = (glances: readonly Glance[], all = glances): Choice => ({
  option: "sheet",
  among: glances.map(({ sheet, headers }) => ({ value: sheet.name, headers })),
  all: all.map((it) => ({ value: it.sheet.name, headers: it.headers, isTable: isTable(it) })),
});

/** All but a cover or a table of something else. A sheet that has lost a column or its header fails the run instead. */
function everySheet(glances: readonly Glance[], best: Glance, want: Want): ChosenSheets {
  const like = likeBest(glances, best);
  const goesOn = (it: Glance): boolean =>
    it.headers.length === best.headers.length && it.score === 0 && takesAny(it, best.headers, want);
  const isRead = (it: Glance): boolean => like.includes(it) || (it.hasRecords && !want.scoreHeader) || goesOn(it);
  const others = glances.filter((it) => !isRead(it));
  const sheets = glances.filter(isRead).map(({ sheet }) => sheet);
  if (others.length === 0) return { sheets };
  const message = `No records with these columns are in ${namesOf(others)}, so that was left out.`;
  return { sheets, warning: { code: "sheets_left_out", message } };
}

function oneSheet(source: string, glances: readonly Glance[], best: Glance, want: Want): ChosenSheets {
  const { sheet } = best;
  // A summary may have most of the columns, but lacks one that is required.
  const like = likeBest(glances, best).filter((it) => it.score === best.score || takesAny(it, it.headers, want));
  const others = glances.filter((it) => it !== best);
  if (others.length === 0) return { sheets: [sheet] };
  if (like.length > 1 && best.score > 0) {
    const message = `${source} has several sheets that fit the Table: ${namesOf(like)}. Read them all with \`sheet: "*"\`, or pick one with \`sheet\`. A Table takes the same option.`;
    throw choiceNeeded("several_sheets", message, choiceAmong(like, glances));
  }
  const message = `Only the sheet ${quote(sheet.name)} was read. There is data in ${namesOf(others)} too: choose with \`sheet\`.`;
  const findings: Findings = { choice: choiceAmong(glances) };
  if (like.length > 1) {
    const text = `The sheets ${namesOf(like)} have the same columns, and a run stops until it is told which to read.`;
    const answers = [
      { label: "If they all hold records", table: { sheet: "*" } },
      { label: "If only the first does", table: { sheet: sheet.name } },
    ];
    findings.doubts = [{ code: "several_sheets", text, answers }];
  }
  return { sheets: [sheet], findings, warning: { code: "several_sheets", message } };
}

/** The sheets that were asked for, or else the one that fits. A hidden one is read only by name. */
export async function chooseSheets(
  source: string,
  sheets: readonly Sheet[],
  wanted: SheetChoice | undefined,
  want: Want,
): Promise<ChosenSheets> {
  const names = wanted === undefined ? [] : [wanted].flat();
  const every = names.includes("*");
  const named = names.filter((name) => name !== "*").flatMap((name) => namedSheets(source, sheets, name));
  let chosen: ChosenSheets = { sheets: [] };
  if (every || named.length === 0) {
    const visible = sheets.filter(({ hidden }) => !hidden);
    const glances = visible.length > 1 ? await glanceAt(visible, want) : [];
    const best = bestOf(glances);
    if (!best) chosen.sheets = [visible[0] ?? sheets[0]];
    else chosen = every ? everySheet(glances, best, want) : oneSheet(source, glances, best, want);
  }
  if (names.length === 0) return chosen;
  return { ...chosen, sheets: [...new Set([...chosen.sheets, ...named])], findings: { pins: { sheet: wanted } } };
}
