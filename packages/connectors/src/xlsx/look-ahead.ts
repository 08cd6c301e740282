// What a sheet's first rows need to know of its end, which takes a quick pass of its own.
import { latin1Text } from "@intake/core/reading";
import { blockOf } from "../grid/address.js";
import { Merges } from "../grid/merged.js";
import type { SheetRow } from "../grid/row.js";
import { type IsPlaceholder, sheetRows } from "./sheet-rows.js";
import type { SheetPart, XlsxBook } from "./workbook.js";

/** Longer than any tag that is looked for. */
const LONGEST_TAG = 200;
const MERGE = /<(?:\w+:)?mergeCell\s[^<>]*?\bref\s*=\s*["']([$\w:]+)["']/g;
const FORMULA = /<(?:\w+:)?f[\s>]/;

/** A search of the text is enough, since a cell cannot hold a bare `<`, and is several times quicker than parsing. */
async function skim({ parts, placeholders }: XlsxBook, part: string) {
  const merges = new Merges(parts.name);
  let [rest, hasFormula] = ["", false];
  for await (const chunk of parts.bytes(part)) {
    const text = rest + latin1Text(chunk);
    const lastTag = text.lastIndexOf("<");
    const cut = lastTag >= 0 && text.length - lastTag < LONGEST_TAG ? lastTag : text.length;
    const whole = text.slice(0, cut);
    rest = text.slice(cut);
    hasFormula ||= !!placeholders && FORMULA.test(whole);
    for (const [, reference] of whole.includes("mergeCell") ? whole.matchAll(MERGE) : [])
      merges.add(blockOf(reference));
  }
  return { merges, hasFormula };
}

/** A 0 is a real result only where the writer is seen to have computed others. XlsxWriter is given them one by one. */
async function placeholderRule(workbook: XlsxBook, sheet: SheetPart): Promise<IsPlaceholder> {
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
export async function* settledRows(workbook: XlsxBook, sheet: SheetPart): AsyncGenerator<SheetRow[]> {
  if (sheet.part === undefined) return;
  const { merges, hasFormula } = await skim(workbook, sheet.part);
  const isPlaceholder = hasFormula ? await placeholderRule(workbook, sheet) : undefined;
  for await (const rows of sheetRows(workbook, sheet, isPlaceholder)) {
    for (const row of rows) row.mergedDown = merges.from(row.line);
    yield rows;
  }
}
