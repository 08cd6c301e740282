import type { Contract, ContractField, Terms } from "../contract.js";
import { carryCheck, checksIn } from "./checks.js";
import { computedColumn, type Query, shapeOfType, type TypeRule, withDefault } from "./column.js";
import { tokensOf } from "./tokens.js";

const whole = (bits: number) => () => ({
  type: "integer" as const,
  min: { value: String(-(2 ** (bits - 1))) },
  max: { value: String(2 ** (bits - 1) - 1) },
});
const TYPES: TypeRule[] = [
  [/^smallint$/, whole(16)],
  [/^integer$/, whole(32)],
  [/^money$/, () => ({ type: "decimal", scale: 2 })],
];

const COLUMNS = `
  SELECT attname AS name, atttypid::text AS type, atttypmod::text AS modifier, attnotnull AS required,
    pg_get_expr(adbin, adrelid) AS "default", attidentity::text AS identity, attgenerated <> '' AS generated,
    col_description(attrelid, attnum) AS description
  FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;

const TYPE = `
  SELECT format_type(t.oid, $2::int) AS name, typnotnull AS required, pg_get_expr(typdefaultbin, 0) AS "default",
    nullif(typbasetype, 0)::text AS base, typtypmod::text AS modifier,
    CASE typcategory WHEN 'A' THEN typelem::text END AS item,
    ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.oid ORDER BY enumsortorder) AS members,
    ARRAY(SELECT pg_get_constraintdef(c.oid) FROM pg_constraint c WHERE contypid = t.oid AND contype = 'c' ORDER BY conname) AS checks
  FROM pg_type t WHERE t.oid = $1::oid`;

const CONSTRAINTS = `
  SELECT contype::text AS kind, pg_get_constraintdef(oid) AS definition
  FROM pg_constraint WHERE conrelid = $1::regclass AND contype IN ('c', 'f', 'x') ORDER BY conname`;

const KEYS = `
  SELECT indisprimary AS primary, indexprs IS NULL AND indpred IS NULL AS plain, pg_get_indexdef(indexrelid) AS definition,
    ARRAY(SELECT attname::text FROM unnest(indkey) WITH ORDINALITY k (attnum, place)
      JOIN pg_attribute a ON (a.attrelid, a.attnum) = (indrelid, k.attnum) WHERE place <= indnkeyatts ORDER BY place) AS names
  FROM pg_index WHERE indrelid = $1::regclass AND indisunique ORDER BY indisprimary DESC, indexrelid`;

interface TypeRow {
  name: string;
  required: boolean;
  default: string | null;
  base: string | null;
  modifier: string;
  item: string | null;
  members: string[];
  checks: string[];
}

interface ColumnRow extends Pick<TypeRow, "name" | "required" | "default" | "modifier"> {
  type: string;
  identity: string;
  generated: boolean;
  description: string | null;
}

/** Goes down through domains and arrays. A domain adds its own rules to those of the type that it lies over. */
async function fieldOf(query: Query, name: string, oid: string, modifier: string): Promise<ContractField> {
  const [type] = await query<TypeRow>(TYPE, [oid, modifier]);
  if (type.base) {
    const field = await fieldOf(query, name, type.base, type.modifier);
    for (const check of type.checks.map(tokensOf).flatMap(checksIn))
      field.leftOut.push(...carryCheck(check, (it) => (it === "VALUE" ? field : undefined)));
    return withDefault({ ...field, nullable: field.nullable && !type.required }, type.default);
  }
  let shape: Terms = { type: "text", members: type.members, leftOut: [] };
  if (type.item)
    shape = {
      type: "array",
      items: { ...(await fieldOf(query, name, type.item, modifier)), nullable: false },
      leftOut: [],
    };
  else if (type.members.length === 0) shape = shapeOfType(type.name, TYPES);
  return { ...shape, name, nullable: true };
}

/** `table` is quoted, as in a statement. */
export async function postgresContract(query: Query, table: string): Promise<Omit<Contract, "name" | "from">> {
  const [fields, leftOut]: [ContractField[], string[]] = [[], []];
  for (const column of await query<ColumnRow>(COLUMNS, [table])) {
    if (column.generated || column.identity === "a") {
      leftOut.push(computedColumn(column.name));
      continue;
    }
    const field = await fieldOf(query, column.name, column.type, column.modifier);
    field.nullable &&= !column.required;
    field.optional ||= column.identity === "d";
    fields.push(withDefault({ ...field, description: column.description ?? undefined }, column.default));
  }
  for (const { kind, definition } of await query<{ kind: string; definition: string }>(CONSTRAINTS, [table])) {
    const [check] = kind === "c" ? checksIn(tokensOf(definition)) : [];
    leftOut.push(...(check ? carryCheck(check, (name) => fields.find((it) => it.name === name)) : [definition]));
  }
  const keys = await query<{ primary: boolean; plain: boolean; definition: string; names: string[] }>(KEYS, [table]);
  leftOut.push(...keys.filter(({ plain }) => !plain).map(({ definition }) => definition));
  const primary = keys.find((it) => it.primary)?.names ?? [];
  for (const field of fields) field.made = field.optional && primary.length === 1 && primary[0] === field.name;
  return { fields, unique: keys.filter(({ plain }) => plain).map(({ names }) => names), leftOut };
}
