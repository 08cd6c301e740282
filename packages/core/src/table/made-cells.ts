// The cells that a Table makes, or takes from above: `cell`, `from`, `fillDown` and `heading`.
import { type Decoding, Failure } from "../cell/decoding.js";
import { ExactNumber, isPlainObject, jsonNumber } from "../cell/parse-json.js";
import { holds } from "../cell/types.js";
import { messageOf } from "../rejection/error.js";
import { toJson } from "../rejection/wording.js";
import { type BoundColumn, cellOf, isBlank, type Placed } from "./bound-column.js";

/** It stands in the place of a cell, so it says which value its message is about. */
const noCell = (code: string, reason: string, value: unknown): Failure =>
  new Failure(code, reason, { path: [], value });

/** Lets an empty cell take the one that its record carries for the field. */
export function withCarried(column: BoundColumn, hasHeaders: boolean): BoundColumn {
  const { index, field, options = {} } = column;
  // Where records bring their own keys, one that lacks the key has an empty cell.
  if (!options.heading && !(options.fillDown && (index >= 0 || !hasHeaders))) return column;
  const read: Placed["read"] = (records, record) => {
    const [own, carried = {}] = [cellOf(records, record, column), records.carried?.(record)];
    if (!isBlank(own) || !Object.hasOwn(carried, field.key)) return options.heading ? "" : own;
    return (
      carried[field.key] ?? noCell("required", "is empty, and the line above it could not be read. Fill it in.", "")
    );
  };
  return { ...column, read };
}

const isNumber = (cell: unknown): boolean =>
  typeof cell === "number" || typeof cell === "bigint" || cell instanceof ExactNumber;

/** A cell as text, spelt as the column's other cells are. */
function textOf(cell: unknown, { decimal = ".", trim, workbook }: Decoding, format = ""): string {
  if (isNumber(cell)) return String(cell).replace(".", decimal);
  if (typeof cell !== "string") return cell == null ? "" : (toJson(cell) ?? "").replace(/^"(.*)"$/, "$1");
  const text = trim === false ? cell : cell.trim();
  if (!workbook || !/^(?:[DMY]+\W){2}[DMY]+$/.test(format)) return text;
  return text.replace(/^(\d{4})-(\d\d)-(\d\d)$/, format.replace(/Y+/, "$$1").replace(/M+/, "$$2").replace(/D+/, "$$3"));
}

/** Gives a column the cells that its `cell` function makes of the inputs'. */
export function withMadeCells(column: BoundColumn): BoundColumn {
  const { field, how, inputs = [column], options: { cell: make, format } = {} } = column;
  if (inputs.length > 0 && inputs.every(({ index, read }) => index < 0 && !read)) return column;
  if (!make)
    return column.inputs ? { ...column, read: (records, record) => cellOf(records, record, inputs[0]) } : column;
  const read: Placed["read"] = (records, record) => {
    const cells = inputs.map((input) => cellOf(records, record, input));
    // A list or an object in the field's own column is no text, and is left to the field.
    const kept = cells.find(
      (cell) => cell instanceof Failure || (!column.inputs && (Array.isArray(cell) || isPlainObject(cell))),
    );
    if (kept) return kept;
    const texts = cells.map((cell) => textOf(cell, how, format));
    let made: unknown;
    try {
      made = make(...texts) ?? "";
      if (made instanceof Promise) throw new Error("A cell function cannot be async.", { cause: made.catch(() => {}) });
    } catch (thrown) {
      return noCell(
        "stage_threw",
        `made the Table's cell function throw: ${messageOf(thrown)}`,
        texts.find(Boolean) ?? "",
      );
    }
    // Text cannot say all that a typed value does, so a cell that comes back unchanged is the one that went in.
    if (texts.includes(made as string)) return cells[texts.indexOf(made as string)];
    const number = cells.some(isNumber) && holds(field, "number") && String(made).replace(how.decimal ?? ".", ".");
    return number && /^-?\d+(?:\.\d+)?$/.test(number) ? jsonNumber(number, true) : made === "" ? null : made;
  };
  return { ...column, read };
}
