import { firstLinesOf, type TableLayout, type TextRow } from "../fate/lines.js";
import type { Heading, SkippedLines } from "../rejection/report.js";
import type { Alternative } from "../source/choice.js";
import { mergeFindings } from "../source/findings.js";
import { noteSkipped } from "../source/skipped-lines.js";
import type { Records } from "../source/source.js";
import { noSuchSection, severalTables } from "./sections.js";
import { type Section, type Stretch, type TableEntry, TableWalk, type WalkRequest } from "./walk-tables.js";

/** A stretch of a table. The first is its head, and comes even when there are no records. */
export interface TableBatch<Row> extends Pick<Records, "firstLines"> {
  layout: TableLayout;
  /** How many empty columns stand left of the table. The first header is above `cells[left]`. */
  left: number;
  /** The rows that are records, or go to the quarantine with `damage`. */
  entries: TableEntry<Row>[];
  skippedLines: SkippedLines[];
  headings: Heading[];
  /** The line after this stretch. */
  nextLine: number;
}

/** A refusal must be quick, so tables are listed only as far as this many lines past the second one. */
const MOST_LISTED_LINES = 100_000;

const alternativesOf = (sections: readonly Section[]): Alternative[] =>
  sections.map(({ table, opens, ...alternative }) => alternative);

function layoutOf({ value, lines, table }: Section, picked: boolean): TableLayout {
  const { layout } = table;
  if (!picked) return layout;
  const because = `An option picks table ${value}, which starts on line ${lines[0]}.`;
  const guesses = [{ subject: "section", answer: value, rule: "given", because }];
  return { ...layout, section: value, findings: mergeFindings(layout.findings, { guesses, pins: { section: value } }) };
}

/** Reads on from a second table's header to list a file's tables, and throws the refusal. */
async function refuseSeveral<Row extends TextRow>(
  walk: TableWalk<Row>,
  rest: AsyncIterable<Stretch<Row>>,
  source: string,
): Promise<never> {
  for await (const { section, nextLine } of rest) {
    if (nextLine < (walk.sections[1]?.lines[0] ?? nextLine) + MOST_LISTED_LINES) continue;
    section.lines[1] = null;
    break;
  }
  throw severalTables(source, alternativesOf(walk.sections), walk.sections[1].opens);
}

/** Finds the table in rows of text, and sorts them into records, footers and lines to skip. */
export async function* readTable<Row extends TextRow>(
  chunks: AsyncIterable<readonly Row[]>,
  request: WalkRequest,
): AsyncGenerator<TableBatch<Row>> {
  const { options, layout: known, place = known.source } = request;
  const picked = options.section;
  const walk = new TableWalk(chunks, request);
  const stretches = walk.stretches();
  let batch: TableBatch<Row> | undefined;
  let held: TableBatch<Row> | undefined;
  let passed: SkippedLines[] = [];
  let nextLine = 1;
  for await (const stretch of stretches) {
    if (picked === undefined && walk.sections.length > 1) await refuseSeveral(walk, stretches, known.source);
    const { section, left, entries, headings, head } = stretch;
    nextLine = stretch.nextLine;
    if (section.value !== (picked ?? 1)) {
      noteSkipped(passed, stretch.line, nextLine - 1, "section");
      continue;
    }
    const layout = batch?.layout ?? layoutOf(section, picked !== undefined);
    const first = !batch && head && { firstLines: firstLinesOf(head) };
    batch = { layout, left, entries, headings, skippedLines: [...passed, ...stretch.skippedLines], nextLine, ...first };
    passed = [];
    if (held) yield held;
    // That there are several tables must be said before that the first lacks the Table's columns.
    held = walk.meetsAnother ? batch : undefined;
    if (!held) yield batch;
  }
  if (!batch) throw noSuchSection(place, picked ?? 1, alternativesOf(walk.sections));
  if (held) yield held;
  if (passed.length > 0)
    yield { layout: batch.layout, left: batch.left, entries: [], headings: [], skippedLines: passed, nextLine };
}
