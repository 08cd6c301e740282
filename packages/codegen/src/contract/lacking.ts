// Where a field could get its value, if a sample has no column for it.
import type { ColumnOptions } from "@intake/core";
import { sureValue } from "@intake/core/checking";
import { quote } from "@intake/core/wording";
import type { ColumnProfile } from "@intake/profiler";
import { dataLiteral, Identifier } from "../draft/layout.js";
import type { Choice } from "../draft/review.js";
import type { ContractField } from "./contract.js";

const constant = (value: string | null): ColumnOptions =>
  ({ from: [], cell: new Identifier(`() => ${dataLiteral(value)}`) }) as object;

/** The currency that the amounts show, in their cells or in their header. `read` has their fields' keys. */
function currencies(field: ContractField, read: readonly ColumnProfile[]): Choice[] {
  if (!/currency/i.test(field.name)) return [];
  const amounts = read.filter(({ type }) => type === "number" || type === "decimal" || type === "integer");
  const mixed = amounts.find(({ units }) => units);
  if (mixed) return [{ label: `If it is the currency in ${quote(mixed.header)}`, options: { unitOf: mixed.key } }];
  const signs = amounts.flatMap(({ pins, header }) => pins.unit ?? header.match(/\p{Sc}|\b[A-Z]{3}\b/gu) ?? []);
  const codes = Intl.supportedValuesOf("currency");
  const shown = new Set(signs.flatMap((sign) => sureValue(sign, codes) ?? []));
  return [...shown].map((code) => ({ label: `If it is ${code} in every row`, options: constant(code) }));
}

/** `heading` is the sample's own offer to keep its headings in a new field. */
export function otherSources(field: ContractField, read: readonly ColumnProfile[], heading?: Choice): Choice[] {
  const isText = field.type === "text";
  return [
    ...(isText ? currencies(field, read) : []),
    ...(isText && heading
      ? [{ label: "If it is the heading above each record", options: heading.options, table: heading.table }]
      : []),
    ...(field.nullable && !field.optional ? [{ label: "If this sender has none", options: constant(null) }] : []),
  ];
}
