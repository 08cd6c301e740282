// The command loads modules without checking their types, so every mistake in a Table's options must be caught here.
import { takesZone } from "../cell/decode-date.js";
import { type Field, isDateKind } from "../cell/field.js";
import { isCount, isText, isTexts, oneOf, type Rule, SWITCH, TEXT, TEXTS } from "../cell/option-rules.js";
import { columnOptions, optionsThat } from "../cell/options.js";
import { isPlainObject } from "../cell/parse-json.js";
import { holds, typeOf } from "../cell/types.js";
import { IntakeError } from "../rejection/error.js";
import { quote, quoteList } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import type { ColumnOptions, Expect, TableOptions } from "./options.js";
import { areConstants } from "./scope.js";

type Options = TableOptions<RawRecord>;

export function invalidTable(message: string): IntakeError {
  return new IntakeError("invalid_table", message);
}

export function refuseUnknownKeys(what: string, keys: readonly string[], fields: readonly Field[] | undefined): void {
  const known = new Set(fields?.map(({ key }) => key));
  const unknown = fields && keys.find((key) => !known.has(key));
  if (unknown)
    throw invalidTable(`${what} names ${quote(unknown)}, which is not one of the fields: ${quoteList([...known])}.`);
}

const OBJECT: Rule = ["an object", isPlainObject];
const COUNT: Rule = ["a whole number", isCount];
const ORDINAL: Rule = ["a whole number from 1", (value) => isCount(value, 1)];

const columnRules = () => Object.fromEntries(Object.entries(columnOptions()).map(([name, { takes }]) => [name, takes]));

const isPattern = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object RegExp]";
const isSheet = (sheet: unknown): boolean => isText(sheet) || isCount(sheet, 1);

const tableRules = ({ timeZone, clockChange, firstYear } = columnRules()): Record<keyof Options, Rule> => ({
  columns: OBJECT,
  extraColumns: oneOf("warn", "error", "keep", "ignore"),
  forbidden: TEXTS,
  encoding: TEXT,
  ignoreLines: ["a list of patterns, such as [/^Page/]", (list) => Array.isArray(list) && list.every(isPattern)],
  delimiter: TEXT,
  quote: TEXT,
  headerLine: ORDINAL,
  footers: SWITCH,
  headerRows: COUNT,
  section: ORDINAL,
  sheet: ['a name, a number from 1, a list of those, or "*"', (sheets) => [sheets].flat().every(isSheet)],
  records: TEXT,
  member: TEXT,
  mergedNumbers: oneOf("repeat", "first"),
  lists: TEXTS,
  unique: ["a field or a list of fields", (keys) => isTexts([keys].flat(2))],
  references: OBJECT,
  warnings: ["a list", Array.isArray],
  expect: OBJECT,
  scope: ["text, a number or a boolean for each field", areConstants],
  ...{ timeZone, clockChange, firstYear },
});

const expectRules = (): Record<keyof Expect, Rule> => ({
  records: OBJECT,
  totals: ['a list of fields, or "count"', (totals) => totals === "count" || isTexts(totals)],
  change: [
    'a share such as "25%", or one for each field',
    (change) =>
      (isPlainObject(change) ? Object.values(change) : [change]).every((share) =>
        /^\d+(?:\.\d+)?%$/.test(String(share)),
      ),
  ],
});

function check(owner: string, options: object, rules: Record<string, Rule>): void {
  if (!isPlainObject(options)) throw invalidTable(`${owner} needs its options in an object.`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw invalidTable(
        `${owner} has an unknown option ${quote(name)}. The options are ${Object.keys(rules).join(", ")}.`,
      );
    }
    const [wanted, test] = rules[name];
    if (value !== undefined && !test(value))
      throw invalidTable(`${owner} has the ${name} ${quote(value)}. It must be ${wanted}.`);
  }
}

export function checkOptions(options: Options): void {
  check("The Table", options, tableRules());
  check("The Table's expect", options.expect ?? {}, expectRules());
  const { records = {} } = options.expect ?? {};
  check("The Table's expect.records", records, { min: COUNT, max: COUNT });
  if ((records.min ?? 0) > (records.max ?? Infinity))
    throw invalidTable("The Table's expect.records has a min above its max.");
}

/** The values that a file's words may stand for. Null is an empty cell. */
export const meaningsOf = ({ kind, values }: Field): unknown[] | undefined =>
  kind === "boolean" ? [true, false, null] : values && [...values, null];

export function checkColumn(field: Field, options: ColumnOptions, fields: readonly Field[], table: Options): void {
  const owner = `The Table's column ${quote(field.key)}`;
  const refuse = (fault: string): never => {
    throw invalidTable(`${owner} ${fault}`);
  };
  check(owner, options, columnRules());
  for (const [name, { family, harmless, on }] of Object.entries(columnOptions())) {
    if (!options[name as keyof ColumnOptions]) continue;
    if (family && !harmless && !holds(field, family))
      refuse(`has ${name}, but is not a ${family}. Remove the option, or change the field's type.`);
    const rival = on === "source" && Object.keys(optionsThat((it, value) => it.on === on && value, options)).length > 1;
    if (on === "source" && (rival || options.header || options.at || options.fillDown))
      refuse(`has ${name}, so it has no column of its own. Remove its header, at, fillDown or its other source.`);
  }
  if (options.from && options.from.length !== 1 && !options.cell)
    refuse("needs one header in from, or a cell function.");
  if (options.separator !== undefined && (field.kind !== "array" || !options.separator))
    refuse("has separator, which needs a z.array field and some text.");
  if (options.notInFuture && !isDateKind(field.kind)) refuse("has notInFuture, but is not a date.");
  if (options.timeZone && field.kind === "datetime" && !takesZone(field))
    refuse("has timeZone, but keeps its times local. Use z.iso.datetime({ offset: true }).");
  for (const [word, value] of Object.entries(options.values ?? {})) {
    const meanings =
      meaningsOf((options.separator && field.fields?.[0]) || field) ??
      refuse("has values, but is neither an enum nor a boolean.");
    if (!meanings.includes(value))
      refuse(`maps ${quote(word)} to ${quote(value)}, which is not one of ${quoteList(meanings)}.`);
  }
  if (options.unitOf === undefined) return;
  refuseUnknownKeys(`${owner}'s unitOf`, [options.unitOf], fields);
  if (!fields.some((it) => it.key === options.unitOf && holds(it, "number")) || typeOf(field).family !== "text")
    refuse("has unitOf, so it must be text or an enum, and the field that it names a number.");
  if (table.columns?.[options.unitOf]?.unit)
    refuse(`takes the unit of ${quote(options.unitOf)}, which is pinned to one. Remove that unit.`);
}

/** The spec of a Table from any copy of the package. */
export const specBehind = (table: unknown): { fields?: Field[]; pivot?: unknown } | undefined =>
  (table as { spec?: object } | undefined)?.spec;

export function checkReferences(references: Options["references"] = {}, fields: readonly Field[] | undefined): void {
  refuseUnknownKeys("The Table's references", Object.keys(references), fields);
  for (const [key, reference] of Object.entries(references)) {
    const owner = `The Table's reference for ${quote(key)}`;
    if (reference === undefined || (typeof reference === "object" && Symbol.iterator in Object(reference))) continue;
    const { table, field, source, column } = Object(reference);
    const parent = specBehind(table);
    if (parent && isText(field) && !parent.pivot) refuseUnknownKeys(owner, [field], parent.fields);
    else if (!source?.open || !isText(column))
      throw invalidTable(`${owner} must be a list of values, { source, column } or { table, field, source }.`);
  }
}

export function checkExpect({ expect = {}, columns }: Options, fields: readonly Field[]): void {
  const { totals = [], change } = expect;
  const named = { totals: [totals].flat(), change: typeof change === "object" ? Object.keys(change) : [] };
  for (const [rule, keys] of Object.entries(named)) {
    const owner = `The Table's expect.${rule}`;
    refuseUnknownKeys(
      owner,
      keys.filter((key) => key !== "count"),
      fields,
    );
    const other = fields.find((field) => keys.includes(field.key) && !holds(field, "number"));
    if (other) throw invalidTable(`${owner} names ${quote(other.key)}, which is not a number.`);
  }
  const secret = named.change.find((key) => columns?.[key]?.sensitive);
  if (secret)
    throw invalidTable(`The Table's expect.change names ${quote(secret)}, but no load records a sensitive column.`);
}
