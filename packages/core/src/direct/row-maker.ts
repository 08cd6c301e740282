import type { Field } from "../cell/field.js";
import { generated } from "../source/generated.js";
import type { RawRecord } from "../source/source.js";

/** For each field, each record's value, or undefined where it is absent. */
export type Columns = readonly (readonly unknown[])[];

/** Makes the rows of some records. */
export type RowMaker = (columns: Columns, records: readonly number[]) => RawRecord[];

/** V8 does not optimise a function that is much larger. */
export const MOST_FIELDS = 600;

/**
 * Gives a row a private field, which no program can see. Node 20 copies any other object in `{ ...row, more }` by a
 * shortcut that gives each copy a shape of its own, and all later work on it then takes several times as long.
 */
const SPREADABLE = "class Spreadable extends function (row) { return row; } { #mark = 0; }";

function plainRowMaker(fields: readonly Field[]): RowMaker {
  const keys = fields.map(({ key }) => key);
  return (columns, records) =>
    records.map((record) => {
      const row: RawRecord = {};
      for (let i = 0; i < keys.length; i++) if (columns[i][record] !== undefined) row[keys[i]] = columns[i][record];
      return row;
    });
}

/** A literal is many times quicker than setting each key. Keys reach the code only through `JSON.stringify`. */
export function rowMaker(fields: readonly Field[]): RowMaker {
  if (fields.length > MOST_FIELDS) return plainRowMaker(fields);
  const members = fields.map(({ key }, i) => [JSON.stringify(key), `c${i}[record]`]);
  const sure = [...fields, undefined].findIndex((it) => !it || it.caught || it.optional);
  const source = `${SPREADABLE}
  return function makeRows(columns, records) {
    const ${fields.map((_, i) => `c${i} = columns[${i}], `).join("")} rows = new Array(records.length);
    for (let i = 0; i < records.length; i++) {
      const record = records[i];
      const row = { ${members.slice(0, sure).map(([key, value]) => `${key}: ${value}`)} };
      ${members
        .slice(sure)
        .map(([key, value]) => `if (${value} !== undefined) row[${key}] = ${value};`)
        .join("\n")}
      rows[i] = new Spreadable(row);
    }
    return rows;
  };`;
  const make = generated<RowMaker>(source) ?? plainRowMaker(fields);
  // V8 then keeps any value in each field, where it would copy each fraction, and recompile at the first null.
  make(
    fields.map(() => [null, 0]),
    [0, 1],
  );
  return make;
}
