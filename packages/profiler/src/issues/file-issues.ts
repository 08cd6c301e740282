import { counted, quote } from "@intake/core/wording";
import type { CountedFile } from "../read/files.js";
import type { Issue } from "../types.js";

/** An Issue whose records are still only lines. */
type Found = Omit<Issue, "sightings"> & { lines: readonly number[] };

function* headerIssues({ layout, tally }: CountedFile): Generator<Found> {
  const { source, headers = [], headerCells = headers, dialect } = layout;
  const header = { count: 1, lines: dialect?.headerLine ? [dialect.headerLine] : [] };
  if (tally.records === 0) yield { code: "no_records", message: `${source} has no records.`, count: 0, lines: [] };
  for (const [i, column] of layout.headerless ? [] : headers.entries()) {
    const cell = headerCells[i]?.trim() ?? "";
    if (cell === "") {
      yield { code: "blank_header", column, message: `Column ${i + 1} of ${source} has no header.`, ...header };
    } else if (column.startsWith(`${cell}_`)) {
      const message = `${source} has the header ${quote(cell)} more than once.`;
      yield { code: "duplicate_header", column, message, ...header };
    }
  }
}

function* layoutDoubts({ findings }: CountedFile): Generator<Found> {
  for (const { code, column, text, lines } of findings?.doubts ?? []) {
    const message = text.replace(/^./, (letter) => letter.toUpperCase());
    yield { code, column, message, count: lines ? lines[1] - lines[0] + 1 : 1, lines: lines ? [lines[0]] : [] };
  }
}

function* recordIssues({ layout: { source }, tally }: CountedFile): Generator<Found> {
  for (const [code, { count, lines, message }] of tally.damage) {
    const fate =
      code === "footer"
        ? counted(count, "line is no record", "lines are no records")
        : `${counted(count, code === "doubtful_line" ? "line" : "record")} will be quarantined`;
    yield {
      code,
      message: `${fate}${count > 1 ? ", the first" : ","} at ${source}:${lines[0]}. ${message}`,
      count,
      lines,
    };
  }
  for (const [code, { count, lines, message }] of tally.warnings) {
    if (code !== "short_record" || count < 2)
      yield { code, message: `${source}:${lines[0]}: ${message}`, count, lines };
    else {
      const records = `${counted(count, "record")} have fewer cells than the header, the first on line ${lines[0]}`;
      yield { code: "short_records", message: `${records}. They may continue the record above them.`, count, lines };
    }
  }
}

/** The issues of one file's header, layout and records. */
export function fileIssues(file: CountedFile): Issue[] {
  return [...headerIssues(file), ...layoutDoubts(file), ...recordIssues(file)].map(({ lines, ...issue }) => ({
    ...issue,
    sightings: lines.map((line) => ({ source: file.layout.source, line })),
  }));
}
