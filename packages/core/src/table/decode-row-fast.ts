import { inherits } from "../cell/nested.js";
import { hasOption } from "../cell/options.js";
import { generated } from "../source/generated.js";
import type { Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";
import { decodeCell, isLeftOut, plainRowDecoder, type RowDecoder } from "./decode-row.js";
import { isIndirect } from "./plain-spelling.js";

/** V8 does not optimise a huge function, so a wide row is decoded by several. */
const COLUMNS_PER_FUNCTION = 24;

/** A condition under which the typed value `v` needs no decoding. */
function passesAsItIs({ field, how }: BoundColumn, i: number): string {
  const tests: Partial<Record<typeof field.kind, string>> = {
    string: 'typeof v === "string"',
    integer: "Number.isSafeInteger(v)",
    number: "Number.isFinite(v)",
    boolean: 'typeof v === "boolean"',
    enum: `typeof v === "string" && columns[${i}].field.values.includes(v)`,
  };
  return (how.typed && !hasOption(({ on }) => on === "cell", how) && tests[field.kind]) || "false";
}

function cellCode(column: BoundColumn, i: number, records: Records): string {
  const slow = (cell: string): string => `v = decodeCell(columns[${i}], ${cell}, failures);`;
  if (isIndirect(column)) return slow(`cellOf(records, record, columns[${i}])`);
  if (column.index < 0) return slow("undefined");
  if (!records.layout.headers) return `v = object[headers[${i}]]; if (!(${passesAsItIs(column, i)})) ${slow("v")}`;
  return slow(`records.cell(record, ${column.index})`);
}

/**
 * The fast lane: the same decoding as straight-line code for one Table and one file, which gives every row one shape.
 * Keys reach the code only through `JSON.stringify`, and headers and members not at all.
 */
function generate(columns: readonly BoundColumn[], records: Records): RowDecoder | undefined {
  const prelude = records.layout.headers ? "" : "const object = records.object(record);";
  const keyOf = (i: number): string => JSON.stringify(columns[i].field.key);
  const sometimesAbsent = ({ field }: BoundColumn): boolean => field.optional || field.caught;
  const all = [...columns.keys()];
  const groups = Array.from({ length: Math.ceil(columns.length / COLUMNS_PER_FUNCTION) }, (_, group) =>
    all.slice(group * COLUMNS_PER_FUNCTION, (group + 1) * COLUMNS_PER_FUNCTION),
  );
  const store = (i: number): string =>
    `${sometimesAbsent(columns[i]) ? "if (v !== undefined) " : ""}input[${keyOf(i)}] = v;`;
  const parts = groups.map(
    (group, n) => `function part${n}(records, record, failures, input) { ${prelude} let v;
      ${group.map((i) => `${cellCode(columns[i], i, records)} ${store(i)}`).join("\n")} }`,
  );
  const source = `
    const headers = columns.map((column) => column.header);
    ${parts.join("\n")}
    return function decodeRow(records, record, failures) {
      const input = { ${all
        .filter((i) => !sometimesAbsent(columns[i]))
        .map((i) => `${keyOf(i)}: null`)
        .join(", ")} };
      ${groups.map((_, n) => `part${n}(records, record, failures, input);`).join(" ")}
      return input;
    };`;
  return generated(source, { columns, decodeCell, cellOf });
}

/** The fast lane for batches like this one or, where code generation is forbidden, the plain lane. */
export function fastRowDecoder(columns: readonly BoundColumn[], records: Records): RowDecoder {
  if (inherits(columns.map(({ field }) => field))) return plainRowDecoder(columns);
  const present = columns.filter((column) => !isLeftOut(column));
  return generate(present, records) ?? plainRowDecoder(columns);
}
