import { unarmour } from "./armour.js";
import { type Decoder, type Decoding, Failure } from "./decoding.js";
import { innermost } from "./definition.js";
import type { Field } from "./field.js";
import { unguard } from "./formula.js";
import { wordFinder } from "./own-words.js";
import { ExactNumber } from "./parse-json.js";
import { passes } from "./passes.js";
import { typeOf } from "./types.js";
import { DUMPED_NULL, isErrorCell, isPlainNull } from "./words.js";

export const MISSING = new Failure("required", "is empty, and a value is required.");
const ERROR_CELL = new Failure(
  "error_cell",
  "is a formula's error. Fix the workbook or, if it means no value, list it in the column's nulls.",
);

function valueDecoder(field: Field, how: Decoding): Decoder {
  return typeOf(field).decoder(field, how, { cell: cellDecoder, value: valueDecoder });
}

/** In text, `NA` may be Namibia. */
function holdsText(field: Field): boolean {
  if (field.kind === "union") return (field.fields ?? []).some(holdsText);
  return field.kind === "string" || field.kind === "enum" || field.kind === "unknown";
}

/** What an empty cell becomes. Undefined leaves the key out, so that zod gives the default. */
export function emptyValue(field: Field, how: Decoding): null | undefined | Failure {
  if (field.nullable && (how.typed || !field.defaulted)) return null;
  return field.optional || field.caught ? undefined : MISSING;
}

const REFUSED = Symbol();

/** What a type makes of a value, as far as that shows without awaiting. */
function tried({ schema }: Field, value: unknown): unknown {
  try {
    // A plain parse would drop the promise of a function that awaits, and its rejection would end the process.
    const result = schema._zod.run({ value, issues: [] }, { async: true });
    if (result instanceof Promise) result.catch(() => {});
    else if (result.issues.length === 0) return result.value;
  } catch {
    // A function has no use for such a value.
  }
  return REFUSED;
}

/** Whether empty text is meant to pass a type, and would not by chance become 0, as it does under `Number`. */
function takesEmptyText(field: Field): boolean {
  if (field.empty !== "literal") return !!field.empty && tried(field, "") == null;
  const option = field.kind === "union" && field.fields?.find((it) => tried(it, "") !== REFUSED);
  return !option || takesEmptyText(option) || tried(option, "") === "";
}

/** What an empty cell becomes for a type that may have its own use for one. It can run the user's code. */
function ownEmptyValue(field: Field, how: Decoding): unknown {
  if (field.empty === "preprocess") {
    // One function expects "" and another null, and each may make 0 or 1970 of the other.
    if (field.nullable && tried(field, null) == null) return null;
    return how.typed || (field.optional && tried(field, undefined) == null) ? undefined : "";
  }
  const empty = emptyValue(field, how);
  return empty === MISSING && !how.typed && takesEmptyText(field) ? "" : empty;
}

/** Gives a value in place of a cell that failed, which the type refuses too, so that its `.catch()` acts as it does in zod. */
function refusedBy({ schema }: Field, cell: unknown, failure: Failure): unknown {
  const type = innermost(schema);
  for (const value of [cell, Number.NaN]) {
    try {
      if (!passes(type, value)) return value;
    } catch {
      // The type took the value, and went on to a rule that awaits.
    }
  }
  return failure;
}

/** What the Table's `values` make of a cell. A member's own spelling comes before a word in another case. */
function ownWords({ values: members = [] }: Field, { values }: Decoding): ((cell: unknown) => unknown) | undefined {
  const entries = Object.entries(values ?? {}).map(([word, meaning]): [string, unknown] => [word.trim(), meaning]);
  if (entries.length === 0) return undefined;
  const find = wordFinder([...members.map((member): [string, unknown] => [String(member), member]), ...entries]);
  return (cell) => (typeof cell === "object" && !(cell instanceof ExactNumber) ? undefined : find(String(cell).trim()));
}

/** The decoder for one column. It is the plain twin of the fast lane, and has the last word on any cell. */
export function cellDecoder(field: Field, how: Decoding, decode: Decoder = valueDecoder(field, how)): Decoder {
  let known: { value: unknown } | undefined;
  const empty = (): unknown => {
    known ??= { value: ownEmptyValue(field, how) };
    return known.value;
  };
  const nulls = new Set(how.nulls);
  const text = holdsText(field);
  const keepsSpaces = (how.typed || how.trim === false) && text;
  const plainNulls = !text && emptyValue(field, how) !== MISSING;
  const dumpedNulls = !how.typed && !how.verbatim && !field.values?.includes(DUMPED_NULL);
  // Around a number or a date, armour has no other meaning.
  const armour = how.armour ?? (!text && !how.typed);
  const guarded = how.guarded && how.armour !== false;
  const meaningOf = ownWords(field, how);
  const blank = meaningOf?.("");

  return (cell) => {
    if (cell === undefined) return how.typed && field.optional ? undefined : empty();
    if (cell === null) return how.typed && field.empty === "preprocess" ? null : (blank ?? empty());
    if (typeof cell === "string") {
      let bare = keepsSpaces ? cell : cell.trim();
      if (dumpedNulls && bare === DUMPED_NULL) return empty();
      if (armour) bare = unarmour(bare)?.text ?? bare;
      else if (guarded) bare = unguard(bare);
      if (bare === "" && !how.typed) return blank ?? empty();
      if (nulls.size > 0 && nulls.has(bare)) return empty();
      cell = bare;
    } else if (nulls.size > 0 && (typeof cell === "number" || cell instanceof ExactNumber)) {
      if (nulls.has(String(Number(cell)))) return empty();
    }
    const meaning = meaningOf?.(cell);
    if (meaning !== undefined) return meaning ?? empty();
    if (typeof cell === "string" && plainNulls && isPlainNull(cell)) return empty();
    const value = how.workbook && !how.verbatim && isErrorCell(cell) ? ERROR_CELL : decode(cell);
    // A fallback is for a bad cell. It must not answer a question that is open for the whole column.
    return field.caught && value instanceof Failure && !value.open ? refusedBy(field, cell, value) : value;
  };
}
