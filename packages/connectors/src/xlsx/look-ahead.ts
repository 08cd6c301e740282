// What a sheet's first rows need to know of its end, which takes a quick pass of its own.
import { IntakeError } from "@intake/core";
import { latin1Text } from "@intake/core/reading";
import { counted } from "@intake/core/wording";
import type { SheetRow } from "../grid/row.js";
import { blockOf } from "./address.js";
import { type IsPlaceholder, sheetRows } from "./sheet-rows.js";
import type { Sheet, Workbook } from "./workbook.js";

const MOST_MERGES = 4_000_000;
/** Longer than any tag that is looked for. */
const LONGEST_TAG = 200;
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?\bref\s*=\s*["']([$\w:]+)["']/g;
const FORMULA = /<(?:\w+:)?f[\s>]/;

/** A search of the text is enough, since a cell cannot hold a bare `<`, and is several times quicker than parsing. */
async function skim({ parts, placeholders }: Workbook, part: string) {
  const merges = new Map<number, number[]>();
  let [rest, count, hasFormula] = ["", 0, false];
  for await (const chunk of parts.bytes(part)) {
    const text = rest + latin1Text(chunk);
    const lastTag = text.lastIndexOf("<");
    const cut = lastTag >= 0 && text.length - lastTag < LONGEST_TAG ? lastTag : text.length;
    const whole = text.slice(0, cut);
    rest = text.slice(cut);
    hasFormula ||= !!placeholders && FORMULA.test(whole);
    for (const [, reference] of whole.includes("mergeCell") ? whole.matchAll(MERGE) : []) {
      const { left, top, bottom } = blockOf(reference);
      if (!(bottom > top)) continue;
      if (++count > MOST_MERGES)
        throw new IntakeError(
          "workbook_too_large",
          `${parts.name} has more than ${counted(MOST_MERGES, "merged cell")}.`,
        );
      if (!merges.get(top)?.push(left, bottom)) merges.set(top, [left, bottom]);
    }
  }
  return { merges, hasFormula };
}

/** A 0 is a real result only where the writer is seen to have computed others. XlsxWriter is given them one by one. */
async function placeholderRule(workbook: Workbook, sheet: Sheet): Promise<IsPlaceholder> {
  const computed = new Set<number>();
  const note: IsPlaceholder = (column, result) => {
    if (result !== "0") computed.add(column);
    return false;
  };
  for await (const _ of sheetRows(workbook, sheet, note));
  const byColumn = workbook.placeholders === "known";
  return (column, result) => result === "0" && (byColumn ? !computed.has(column) : computed.size === 0);
}

/** A sheet's rows, each with the cells that are merged down from it, and with no placeholder taken for a result. */
export async function* settledRows(workbook: Workbook, sheet: Sheet): AsyncGenerator<SheetRow[]> {
  if (sheet.part === undefined) return;
  const { merges, hasFormula } = await skim(workbook, sheet.part);
  const isPlaceholder = hasFormula ? await placeholderRule(workbook, sheet) : undefined;
  for await (const rows of sheetRows(workbook, sheet, isPlaceholder)) {
    if (merges.size > 0) for (const row of rows) row.mergedDown = merges.get(row.line);
    yield rows;
  }
}
