import { columnLetters, LONGEST_TEXT, MOST_ROWS } from "../grid/address.js";
import { rowXml, textCell } from "./cells.js";
import { SHEET_END, sheetPart, sheetStart, workbookParts } from "./parts.js";
import { escapeText } from "./text.js";

/** What makes an empty workbook a form for a person to fill in. */
export interface Form {
  /** By column: the values that its cells offer. */
  lists: readonly (readonly string[] | undefined)[];
  /** A second sheet, with one note in each row. */
  guide: { name: string; notes: readonly string[] };
}

/** Excel holds a list that is written out as one text, with commas between its values. */
const LONGEST_LIST = 255;

/** The end of a form's first sheet. A list only offers its values, since a reader may know other words for them. */
export function formEnd({ lists }: Form): string {
  const rules = lists.flatMap((values = [], i) => {
    const list = values.join(",");
    if (list === "" || list.length > LONGEST_LIST || values.some((it) => /[,"]/.test(it))) return [];
    const cells = `${columnLetters(i)}2:${columnLetters(i)}${MOST_ROWS}`;
    return `<dataValidation type="list" allowBlank="1" sqref="${cells}"><formula1>"${escapeText(list)}"</formula1></dataValidation>`;
  });
  if (rules.length === 0) return SHEET_END;
  return `</sheetData><dataValidations count="${rules.length}">${rules.join("")}</dataValidations></worksheet>`;
}

/** All parts of a form but its first sheet. */
export function formParts(sheet: string, { guide }: Form): Record<string, string> {
  const rows = guide.notes.map((note, i) => rowXml(i + 1, [textCell(note.slice(0, LONGEST_TEXT))]));
  return { ...workbookParts([sheet, guide.name], 2), [sheetPart(1)]: sheetStart([]) + rows.join("") + SHEET_END };
}
