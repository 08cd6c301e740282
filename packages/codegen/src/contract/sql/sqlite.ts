import { quote } from "@intake/core/wording";
import type { Contract, ContractField } from "../contract.js";
import { carryCheck, checksIn } from "./checks.js";
import { computedColumn, type Query, shapeOfType, type TypeRule, withDefault } from "./column.js";
import { tokensOf } from "./tokens.js";

/** SQLite holds a column to none of these, but they say what its author meant. */
const TYPES: TypeRule[] = [
  [/^(?!bigint$|int8$).*int/, () => ({ type: "integer" })],
  [/^(?:timestamp|datetime)$/, () => ({ type: "datetime", zones: { local: true, offset: true } })],
];

const COLUMNS = `SELECT name, type, "notnull" AS required, dflt_value AS "default", pk, hidden FROM pragma_table_xinfo($1)`;
const KEYS = `
  SELECT list.name, partial, json_group_array(info.name) AS names
  FROM pragma_index_list($1) list, pragma_index_info(list.name) info
  WHERE "unique" AND origin <> 'pk' GROUP BY list.name ORDER BY list.seq DESC`;
const REFERENCES = `SELECT group_concat("from", ', ') AS names, "table" FROM pragma_foreign_key_list($1) GROUP BY id`;
const STATEMENT = "SELECT sql FROM sqlite_schema WHERE type = 'table' AND name = $1 COLLATE NOCASE";

interface ColumnRow {
  name: string;
  type: string;
  required: number;
  default: string | null;
  pk: number;
  hidden: number;
}

export async function sqliteContract(query: Query, table: string): Promise<Omit<Contract, "name" | "from">> {
  const columns = await query<ColumnRow>(COLUMNS, [table]);
  const [{ sql = "" } = {}] = await query<{ sql?: string }>(STATEMENT, [table]);
  const primary = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  const rowId = primary.length === 1 && /^integer$/i.test(primary[0].type) && !/without\s+rowid[^)]*$/i.test(sql);
  const fields = columns
    .filter(({ hidden }) => !hidden)
    .map(({ name, type, required, pk, default: standIn }): ContractField => {
      const own = { name, nullable: !required && !pk, optional: rowId && pk > 0 };
      return withDefault({ ...shapeOfType(type, TYPES), ...own }, standIn);
    });
  const fieldNamed = (name?: string) => fields.find((it) => it.name.toLowerCase() === name?.toLowerCase());
  const unchecked = checksIn(tokensOf(sql)).flatMap((check) => carryCheck(check, fieldNamed));

  const indexes = await query<{ name: string; partial: number; names: string }>(KEYS, [table]);
  const keys = indexes.map((it) => ({ ...it, names: JSON.parse(it.names) as string[] }));
  const plain = keys.filter(({ partial, names }) => !partial && names.every((name) => name !== null));
  // Any INTEGER PRIMARY KEY can number its rows, also one that is meant to hold a sender's order numbers.
  const mayBeMade = !rowId || plain.length > 0 || /^id$/i.test(primary[0].name) || /\bautoincrement\b/i.test(sql);
  for (const field of fields)
    field.made = field.optional && mayBeMade && primary.length === 1 && primary[0].name === field.name;
  const references = await query<{ names: string; table: string }>(REFERENCES, [table]);
  return {
    fields,
    unique: [primary.map(({ name }) => name), ...plain.map(({ names }) => names)].filter((key) => key.length > 0),
    leftOut: [
      ...columns.filter(({ hidden }) => hidden).map(({ name }) => computedColumn(name)),
      ...unchecked,
      ...references.map((it) => `FOREIGN KEY (${it.names}) REFERENCES ${it.table}`),
      ...keys.filter((it) => !plain.includes(it)).map(({ name }) => `the unique index ${quote(name)}`),
    ],
  };
}
