import { counted, quote } from "@intake/core/wording";
import type { FileProfile, Issue, Profile } from "@intake/profiler";
import { type Content, fileText, type Html, html, sentence } from "../page/html.js";
import { percent } from "../page/numbers.js";
import { folded, section, tiles } from "../page/parts.js";
import { type Entry, needsALook } from "./entries.js";
import { placesOf } from "./places.js";

const ISSUES_AT_FIRST = 6;
const DELIMITERS: Record<string, string> = {
  ",": "commas",
  ";": "semicolons",
  "\t": "tabs",
  "|": "bars",
  " ": "spaces",
};

/** How a file is laid out, such as "CSV · separated by commas · header on line 1". */
export function layoutText({ format, dialect, encoding, sheet }: FileProfile): string {
  return [
    format.toUpperCase(),
    sheet !== undefined && `sheet ${quote(sheet)}`,
    dialect?.delimiter && `separated by ${DELIMITERS[dialect.delimiter] ?? quote(dialect.delimiter)}`,
    dialect && (dialect.headerLine ? `header on line ${dialect.headerLine}` : "no header"),
    encoding,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The figures of the whole. */
export function totals({ records, damaged, columns, issues }: Profile): Html {
  const empty = columns.reduce((sum, { nulls, missing }) => sum + nulls + missing, 0);
  const filled = columns.reduce((sum, { values }) => sum + values, 0);
  return tiles([
    {
      label: issues.length === 1 ? "Issue" : "Issues",
      value: issues.length,
      tone: issues.length > 0 ? "warn" : "good",
    },
    { label: records === 1 ? "Record" : "Records", value: records },
    { label: columns.length === 1 ? "Column" : "Columns", value: columns.length },
    { label: "Empty cells", value: percent(empty, empty + filled) },
    ...(damaged > 0 ? [{ label: "Damaged or totals", value: damaged, tone: "bad" as const }] : []),
  ]);
}

/** The issues, each with a link to its column's card. */
export function issueList(
  issues: readonly Issue[],
  entries: readonly Entry[],
  shortName: (source: string) => string,
): Content {
  const ids = new Map(entries.map(({ path, id }) => [path, id]));
  const subject = (column: string | undefined): Content => {
    if (column === undefined) return html`<b>The file</b>`;
    return ids.has(column)
      ? html`<a href="#${ids.get(column)}">${fileText(column)}</a>`
      : html`<b>${fileText(column)}</b>`;
  };
  const rows = issues.map(
    (it) => html`<li>${subject(it.column)}<p>${sentence(it.message)} ${placesOf(it, shortName)}</p></li>`,
  );
  const list = folded(
    rows,
    ISSUES_AT_FIRST,
    (count) => counted(count, "more issue"),
    (some) => html`<ul>${some}</ul>`,
  );
  return rows.length > 0 && section("Issues", html`<div class="card rows">${list}</div>`);
}

/** One small bar for each column, as high as the column is full. The cards say the same, so screen readers skip it. */
export function columnMap(entries: readonly Entry[]): Html {
  const marks = entries.map((entry) => {
    const { values, nulls, missing } = entry.column;
    const all = values + nulls + missing;
    const empty = all === 0 ? 100 : Math.floor((100 * (all - values)) / all);
    const hint = `${entry.path}: ${entry.column.type}, ${percent(values, all)} full`;
    return html`<a href="#${entry.id}" class="${needsALook(entry) ? "warn" : "plain"}" title="${hint}" tabindex="-1"><svg><rect y="${empty}%" width="100%" height="100%"/></svg></a>`;
  });
  return html`<div class="card map" aria-hidden="true"><div>${marks}</div>
    <p class="note">Each bar is a column, as high as it is full. Amber ones have issues. Pick one to go to it.</p>
  </div>`;
}

/** What was decided from the files themselves, each with its evidence. */
export function guessList(files: readonly FileProfile[], shortName: (source: string) => string): Content {
  const rows = files.flatMap(({ source, findings }) =>
    (findings?.guesses ?? []).map(({ subject, because, lines }) => {
      const span = lines && (lines[0] === lines[1] ? `line ${lines[0]}` : `lines ${lines[0]} to ${lines[1]}`);
      const place = [files.length > 1 && shortName(source), span].filter(Boolean).join(", ");
      return html`<li><b class="subject">${subject}</b><p>${sentence(because)} ${place && html`<span class="places">${fileText(place)}</span>`}</p></li>`;
    }),
  );
  const list = folded(
    rows,
    ISSUES_AT_FIRST,
    (count) => `${count} more`,
    (some) => html`<ul>${some}</ul>`,
  );
  return rows.length > 0 && section("How it was read", html`<div class="card rows">${list}</div>`);
}

/** Each file's size and layout, where there are several. */
export function fileList(files: readonly FileProfile[], shortName: (source: string) => string): Content {
  const rows = files.map(
    (file) =>
      html`<li><b>${fileText(shortName(file.source))}</b><p>${counted(file.records, "record")} · ${fileText(layoutText(file))}</p></li>`,
  );
  return files.length > 1 && section("Files", html`<div class="card rows"><ul>${rows}</ul></div>`);
}
