import { emptyValue, MISSING } from "../cell/decode.js";
import { counted } from "../rejection/wording.js";
import type { Records } from "../source/source.js";
import type { Binding } from "../table/binding.js";
import { Invalid } from "../table/problems.js";

/** The most required cells that a short record may lack and still get an error for each. */
const MOST_LACKING = 50;

/**
 * Finds the delimited records that end far short of a wide Table's required columns, and gives one error for each. An
 * error for each column would make megabytes of a line of a few bytes. Undefined where the Table is not that wide.
 */
export function stumpFinder({
  columns,
}: Binding): ((records: Records, record: number) => Invalid | undefined) | undefined {
  const required = columns
    .filter(({ index, field, how }) => index >= 0 && !field.empty && emptyValue(field, how) === MISSING)
    .sort((a, b) => a.index - b.index);
  const mark = required.at(-MOST_LACKING - 1);
  if (!mark) return undefined;
  return (records, record) => {
    if (records.cell(record, mark.index) !== undefined) return undefined;
    const first = required.findIndex(({ index }) => records.cell(record, index) === undefined);
    const { field, header } = required[first];
    const message = `The record ends before this column, and lacks ${counted(required.length - first, "required cell")}.`;
    return new Invalid(
      [{ field: field.key, problem: { code: MISSING.code, field: field.key, column: header, message } }],
      {},
    );
  };
}
