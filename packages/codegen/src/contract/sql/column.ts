import { quote } from "@intake/core/wording";
import type { ContractField, Terms } from "../contract.js";
import { literalIn, tokensOf } from "./tokens.js";

/** Runs a query on the database that the contract is in. Values stand as `$1`, `$2` and so on. */
export type Query = <Row>(sql: string, values?: string[]) => Promise<Row[]>;

/** Gives the type for a name, from the numbers in its brackets. */
export type TypeRule = [name: RegExp, shape: (first?: number, second?: number) => Omit<Terms, "leftOut">];

/** The types whose names mean the same in every database. */
const COMMON: TypeRule[] = [
  [/^(?:bigint|int8)$/, () => ({ type: "bigint", precision: 19 })],
  [
    /^(?:numeric|decimal)$/,
    (precision, scale = 0) => ({ type: "decimal", ...(precision && precision >= scale && { precision, scale }) }),
  ],
  [/^(?:real|float|double)/, () => ({ type: "number" })],
  [/^bool/, () => ({ type: "boolean" })],
  [/^date$/, () => ({ type: "date" })],
  [/^time(?: without time zone)?$/, () => ({ type: "time" })],
  [/^timestamp(?:tz| with time zone)$/, () => ({ type: "datetime", zones: { offset: true } })],
  [/^(?:timestamp|datetime)/, () => ({ type: "datetime", zones: { local: true } })],
  [/^uuid$/, () => ({ type: "uuid" })],
  [/^jsonb?$/, () => ({ type: "unknown" })],
  [/char|^(?:ci)?text$|clob$/, (maxLength) => ({ type: "text", maxLength })],
];

/** The Terms of a declared type. One that Intake has no type for is text, which the database then reads. */
export function shapeOfType(declared: string, own: readonly TypeRule[]): Terms {
  const name = declared.toLowerCase().replace(/\s*\(.*\)/, "");
  const numbers = /\((\d+)(?:\s*,\s*(\d+))?\)/
    .exec(declared)
    ?.slice(1)
    .map((it) => (it === undefined ? it : Number(it)));
  const shape = [...own, ...COMMON].find(([pattern]) => pattern.test(name))?.[1](...(numbers ?? []));
  return shape ? { ...shape, leftOut: [] } : { type: "text", leftOut: [`the type ${quote(declared)}`] };
}

/** A default that is a literal is the field's too. For any other, the field may be absent, and the database fills it. */
export function withDefault(field: ContractField, expression: string | null): ContractField {
  if (expression === null || /^null\b/i.test(expression)) return field;
  const literal = literalIn(tokensOf(expression));
  const plain = literal !== undefined && !["unknown", "array", "datetime"].includes(field.type);
  return plain ? { ...field, default: literal } : { ...field, optional: true };
}

export const computedColumn = (name: string): string => `the column ${quote(name)}, which the database always fills`;
