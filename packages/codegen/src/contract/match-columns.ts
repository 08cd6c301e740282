// Which column of a sample fills which field.
import { matchHeaders } from "@intake/core/binding";
import { CELL_TYPES } from "@intake/core/cells";
import { type Seeker, suggestHeaders } from "@intake/core/checking";
import type { ColumnProfile, Profile } from "@intake/profiler";
import type { ContractField } from "./contract.js";
import { cellsOf, isChoice, meaningsIn } from "./words.js";

/** A field's column, if it has one. */
export interface Match {
  column?: ColumnProfile;
  /** The column is only likely to be the field's. */
  doubtful: boolean;
  /** The columns that no field takes and whose name or cells hint at this one, best first. */
  hints: ColumnProfile[];
}

/** The share of a column's values that a field would take, as far as a profile tells. */
export function fitOf(field: ContractField, column: ColumnProfile): number | undefined {
  const { type, values, whyText, doubts = [] } = column;
  if (values === 0 || type === "empty") return undefined;
  if (isChoice(field)) {
    const words = [...meaningsIn(field, column).values()];
    return words.filter(({ meaning }) => meaning !== undefined).length / (words.length || 1);
  }
  const { family } = CELL_TYPES[field.type];
  if (family === "address" || field.type === "uuid") return Number(type === field.type);
  const open = [...(whyText?.meanings ?? []), ...doubts.flatMap(({ meanings }) => meanings)];
  const types = [type, ...open.map((it) => it.type)];
  return Number(family === "text" || types.some((it) => it !== "empty" && CELL_TYPES[it].family === family));
}

function kindOf(field: ContractField): Seeker["field"] {
  const { type, members } = field;
  if (members) return { kind: "enum" };
  if (type === "text") return { kind: "string" };
  return type === "email" || type === "url" || type === "uuid" ? { kind: "string", format: type } : { kind: type };
}

/** Matches by name or title, as a run would, and then by the importer's suggestions. `keys` are the fields' keys. */
export function matchColumns(fields: readonly ContractField[], keys: readonly string[], { columns }: Profile) {
  const wanted = fields.map(({ name, title }) => ({ names: [name], title, fromKey: true }));
  const headers = columns.map(({ header }) => header);
  const named = matchHeaders(wanted, headers).columns.map((index) => columns.at(index < 0 ? Infinity : index));
  // A run gives an object its dotted headers, such as `address.city`, by itself.
  const partsOf = fields.map(({ type }, i) =>
    type === "object" && !named[i] ? columns.filter(({ header }) => header.startsWith(`${keys[i]}.`)) : [],
  );
  const used = new Set([...named, ...partsOf.flat()]);
  const spare = new Map(columns.filter((it) => !used.has(it)).map((it) => [it.header, it]));
  const at = (header: string): ColumnProfile => spare.get(header) as ColumnProfile;
  const open = fields.filter((_, i) => !named[i] && partsOf[i].length === 0);
  const seekers = open.map(
    (field): Seeker => ({
      field: kindOf(field),
      names: [field.name, field.title ?? ""],
      fit: (header) => fitOf(field, at(header)),
    }),
  );
  const suggestions = suggestHeaders(seekers, new Map([...spare].map(([header, it]) => [header, cellsOf(it)])), keys);
  const matches = fields.map((field, i): Match | undefined => {
    if (partsOf[i].length > 0) return undefined;
    const { header, confidence, others = [] } = suggestions[open.indexOf(field)] ?? {};
    if (header === undefined) return { column: named[i], doubtful: false, hints: others.map(at) };
    if (confidence === "possible") return { doubtful: false, hints: [header, ...others].map(at) };
    return { column: at(header), doubtful: confidence === "likely", hints: others.map(at) };
  });
  return { matches, unused: [...spare.values()].filter((it) => !matches.some((match) => match?.column === it)) };
}
