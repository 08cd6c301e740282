import { kindOfCell } from "../cell/kind.js";
import {
  type Cells,
  extentOf,
  filledCells,
  filledCount,
  hasColumnWord,
  isFilled,
  isGap,
  isLabelled,
  isLone,
  isProse,
  isTyped,
  isValue,
  isValueKind,
  isWord,
  kindOfColumn,
  labelOf,
  loosely,
} from "./cells.js";
import { fitOf, gapsIn, isOneMore } from "./fit.js";
import { labelOn } from "./labels.js";
import type { Near, TableLayout } from "./lines.js";
import { asideOf, isNames, looseHeader } from "./repeats.js";

const SAMPLE = 8;

/**
 * Whether some lines are each a label and its value, as the details of an account are. A table of two columns looks the
 * same, but has one kind of value, and a header that says so or more lines than details have.
 */
export function arePairs(lines: readonly Cells[], header: Cells = []): boolean {
  if (!lines.every((cells) => filledCount(cells) <= 2 && isWord(labelOf(cells)))) return false;
  const kinds = new Set(lines.map((cells) => kindOfCell(filledCells(cells)[1] ?? "")));
  if (kinds.size > 1 || lines.some((cells) => labelOn(cells) || isLabelled(cells))) return true;
  return lines.length < SAMPLE && !filledCells(header).some(hasColumnWord);
}

/** The first lines below a header, up to a gap. One more row of names, such as units, may come first. */
function recordsBelow(near: Near): Cells[] {
  const records: Cells[] = [];
  let offset = 1;
  while (isGap(near(offset))) offset++;
  // Names after a gap head a table of their own.
  if (offset > 1 && isNames(near(offset))) return records;
  for (let cells = near(offset); cells && !isGap(cells) && records.length <= SAMPLE; cells = near(++offset)) {
    if (!isLone(cells)) records.push(cells);
  }
  return records.length > 1 && isNames(records[0]) && records[1].some(isValue) ? records.slice(1) : records;
}

/** How many records stand under a line that is the header of a table unlike this one: 0, 1, or more. */
export function recordsHeaded(near: Near, layout: TableLayout): number {
  const { body, headers } = layout;
  const { names } = looseHeader(layout);
  const header = near(0);
  if (!isNames(header, names) || asideOf(header, layout)) return 0;
  const records = recordsBelow(near);
  const before = near(-1);
  const isName = (cell: string): boolean => hasColumnWord(cell) || names.has(loosely(cell));
  const titled = !!before && isLone(before) && (isGap(near(-2)) || header.some(isName));
  const setOff = titled || (isGap(before) && !body.spacedOut);
  if (records.length < (setOff ? 1 : 2) || (headers.length > 2 && arePairs(records, header))) return 0;

  if (!setOff && records.some(({ length }) => length !== records[0].length)) return 0;

  const extent = extentOf(header);
  const mostlyNames = filledCells(header).filter(isName).length * 2 >= filledCount(header);
  // With no word in a typed column, a line of the usual width is a sparse record, unless it plainly has names.
  const mayBeOurs = fitOf(header, body).misfits === 0 && header.length >= headers.length && extent <= headers.length;
  const hasTyped = body.columns.some(({ kind }) => isTyped(kind));
  if (mayBeOurs && hasTyped && !(mostlyNames && gapsIn(header, body).length > 0 && isGap(titled ? near(-2) : before)))
    return 0;
  const typed = header.filter((cell, column) => isFilled(cell) && isValueKind(kindOfColumn(records, column)));
  if (typed.length === 0) {
    // Among text, only its words and its width tell a header from a record, or from a sentence.
    const regular = records.length > 1 && records.every((cells) => extentOf(cells) === extent && !isProse(cells));
    const unlike = extent !== headers.length || hasTyped;
    return setOff &&
      isGap(titled ? near(-2) : before) &&
      regular &&
      (unlike ? header.some(isName) || extent > 2 : mostlyNames && header.every(isName))
      ? records.length
      : 0;
  }

  // A mark for "no value" in cell after cell names nothing.
  if (typed.length > 2 * new Set(typed).size) return 0;
  const isOurs = (cells: Cells): boolean => {
    const { fits, misfits } = fitOf(cells, body);
    return (
      misfits === 0 && extentOf(cells) <= headers.length && cells.filter(isValue).length <= fits + Number(fits > 0)
    );
  };
  const ours = records.filter(isOurs).length;
  const clashes = (cells: Cells): boolean =>
    cells.length !== headers.length + body.spare || fitOf(cells, body).misfits > 0;
  const unlike = setOff ? ours * 2 < records.length || extent !== headers.length : ours === 0 && records.every(clashes);
  if (unlike) return records.length;
  // The records would pass for this table's, and the line for a bad record, such as `Bolt,tbd,tbd`.
  const isLower = (cell = ""): boolean => cell.trim().slice(0, 1) !== cell.trim().slice(0, 1).toUpperCase();
  const texts = [...header.keys()].filter((column) => isFilled(header[column]) && !typed.includes(header[column]));
  // A header is all in one letter case, and says a word once. `Cy,unknown,pending` is not.
  const mixed = typed.every(isLower) && texts.some((column) => !isLower(header[column]));
  const twice = new Set(typed.map((cell) => loosely(cell))).size < typed.length;
  const known = texts.some((column) => isOneMore([...header].fill("", 0, column), records));
  const worded = body.columns.every(({ kind }, column) => !isValueKind(kind) || isWord(header[column] ?? ""));
  if (!worded || mixed || twice || known) return 0;
  const shares = isFilled(header[0]) && header.some((cell) => names.has(loosely(cell)));
  return setOff ||
    shares ||
    (!!before && isFilled(header[0]) && mostlyNames && (typed.length > 1 || typed.every(isLower)))
    ? records.length
    : 0;
}

/** Whether a line is the header again with its columns in another order, or with some others among them. */
export function changeOf(near: Near, layout: TableLayout): "moved" | "changed" | undefined {
  const cells = near(0) as Cells;
  const { names } = looseHeader(layout);
  const given = new Set(filledCells(cells).map((cell) => loosely(cell)));
  const shared = [...given].filter((name) => names.has(name)).length;
  if (shared > 1 && shared === given.size && shared === names.size) return "moved";
  const mostlyOurs = shared >= Math.max(2, given.size - 1) && shared * 2 > names.size;
  if (!mostlyOurs || !isFilled(cells[0]) || !isNames(cells)) return undefined;
  const isMoved = fitOf(near(1) ?? [], layout.body).fits === 0 && !!near(1)?.some(isValue);
  // Among text, a record may well say most of what the header does.
  const typed = layout.body.columns.flatMap(({ kind }, column) => (isTyped(kind) ? [column] : []));
  const unlike =
    typed.length > 0
      ? typed.every((column) => isWord(cells[column] ?? "") || (isMoved && column >= extentOf(cells)))
      : isGap(near(-1)) || extentOf(cells) > layout.headers.length;
  return unlike ? "changed" : undefined;
}
