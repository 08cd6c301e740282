import { IntakeError, type Problem, type Want } from "@intake/core";
import { filledCount } from "@intake/core/layout";
import { quote, quoteList } from "@intake/core/wording";
import { sheetRows, textCells } from "./sheet-rows.js";
import type { Sheet, Workbook } from "./workbook.js";

const FIRST_ROWS = 100;

function namedSheet({ sheets, archive }: Workbook, wanted: string | number): Sheet {
  const loosely = (name: string): string => name.normalize().trim().toLowerCase();
  // On the command line 2025 is text, and a sheet of that name comes before the sheet of that number.
  const byName = (same: (name: string) => string) =>
    typeof wanted === "string" ? sheets.find(({ name }) => same(name) === same(wanted)) : undefined;
  const sheet = byName(String) ?? byName(loosely) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => name);
  throw new IntakeError("no_sheet", `${archive.name} has no sheet ${quote(wanted)}. It has ${quoteList(names, 30)}.`);
}

async function firstRows(workbook: Workbook, sheet: Sheet): Promise<string[][]> {
  const first: string[][] = [];
  for await (const rows of sheetRows(workbook, sheet)) {
    for (const { cells } of rows) if (first.push(textCells(cells).filter(Boolean)) === FIRST_ROWS) return first;
  }
  return first;
}

/** The Table's columns count most. Without them, a table comes before a cover sheet. */
function merit(rows: string[][], { scoreHeader }: Want): number {
  const matches = Math.max(0, ...rows.map((cells) => scoreHeader?.(cells.map((cell) => cell.trim())) ?? 0));
  return 2 * matches + Number(rows.filter((cells) => filledCount(cells) > 1).length > 1);
}

/** The sheet that was asked for, or else the first of those that fit best. A hidden one is read only by name. */
export async function chooseSheet(
  workbook: Workbook,
  wanted: string | number | undefined,
  want: Want,
): Promise<{ sheet: Sheet; warning?: Problem }> {
  if (wanted !== undefined) return { sheet: namedSheet(workbook, wanted) };
  const visible = workbook.sheets.filter(({ hidden }) => !hidden);
  if (visible.length === 1) return { sheet: visible[0] };

  const filled: { sheet: Sheet; merit: number }[] = [];
  for (const sheet of visible) {
    const rows = await firstRows(workbook, sheet);
    if (rows.length > 0) filled.push({ sheet, merit: merit(rows, want) });
  }
  const [sheet = visible[0] ?? workbook.sheets[0], ...others] = filled
    .sort((a, b) => b.merit - a.merit)
    .map((it) => it.sheet);
  if (others.length === 0) return { sheet };
  const names = quoteList(others.map(({ name }) => name));
  const message = `Only the sheet ${quote(sheet.name)} was read. There is data in ${names} too: choose with --sheet.`;
  return { sheet, warning: { code: "several_sheets", message } };
}
