import type { Field } from "@intake/core";
import { type ColumnSpec, hasColumn, specOf, type TableSpec } from "@intake/core/binding";
import { COUNTERPARTS, exactNumber, optionsThat, plainDecimal, typeNameOf } from "@intake/core/cells";
import { quote, quoteList } from "@intake/core/wording";
import { convert, type JsonSchema } from "./convert.js";
import { type Exportable, type Exported, fileColumns, outsideRules } from "./exported.js";

/** One column of a Table Schema. */
export interface TableSchemaField {
  name: string;
  description?: string;
  type: string;
  format?: string;
  decimalChar?: string;
  bareNumber?: boolean;
  trueValues?: string[];
  falseValues?: string[];
  missingValues?: string[];
  constraints?: Record<string, unknown>;
}

/** A Frictionless Table Schema, version 2. */
export interface TableSchema {
  $schema: string;
  fields: TableSchemaField[];
  fieldsMatch: "equal" | "subset" | "superset" | "partial";
  uniqueKeys?: string[][];
}

/** The formats that are a count of seconds or days, which a Table Schema knows only as a number. */
const COUNTED = /^(?:epoch|excel)-/;
const STRING_FORMATS: Record<string, string> = { email: "email", url: "uri", uuid: "uuid", guid: "uuid" };
const STRPTIME: Record<string, string> = { YYYY: "%Y", YY: "%y", MM: "%m", M: "%m", DD: "%d", D: "%d" };
const PLAIN_NULLS = ["NA", "N/A", "null", "NULL", "-"];

const inAnyCase = (words: string[]): string[] => [
  ...new Set(words.flatMap((word) => [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()])),
];

function typeIn({ field, options }: ColumnSpec): string {
  const { kind, values = [] } = field;
  if (COUNTED.test(options?.format ?? "")) return "number";
  if (options?.separator) return "string";
  if (kind !== "enum") return COUNTERPARTS[typeNameOf(field)].tableSchema;
  if (options?.values) return "string";
  if (values.every(Number.isInteger)) return "integer";
  return ["string", "number", "boolean"].find((type) => values.every((value) => typeof value === type)) ?? "any";
}

/** A Table pins only the order of a date's parts, so a time after it is taken to have hours, minutes and seconds. */
function datePattern(format: string, type: string): string {
  const date = /^[DMY]+[^A-Z]*[DMY]+[^A-Z]*[DMY]+/.exec(format.toUpperCase())?.[0] ?? "";
  // strptime's patterns are not ours, and a wrong one would refuse every cell.
  if (!date || /MMM/.test(date) || /^[A-Z']/i.test(format.slice(date.length))) return "any";
  const pattern = date.replace(/Y{4}|YY|MM?|DD?/g, (part) => STRPTIME[part]);
  return type === "date" ? pattern : `${pattern} %H:%M:%S`;
}

/** The file's own words for the values that pass a test. */
const wordsFor = ({ options }: ColumnSpec, test: (value: unknown) => boolean): string[] =>
  Object.entries(options?.values ?? {}).flatMap(([word, value]) => (test(value) ? [word] : []));

function spellingOf(column: ColumnSpec, type: string, { columns }: TableSpec): Partial<TableSchemaField> {
  const { field, options = {} } = column;
  const marked = options.unit || options.negative || columns.some((it) => it.options?.unitOf === field.key);
  switch (type) {
    case "string":
      return { format: STRING_FORMATS[field.format ?? ""] };
    case "date":
    case "datetime":
      return { format: options.format && datePattern(options.format, type) };
    case "integer":
    case "number":
      return {
        decimalChar: type === "number" ? options.decimal : undefined,
        bareNumber: marked ? false : undefined,
      };
    case "boolean":
      return {
        trueValues: [...inAnyCase(["true", "yes", "y", "t", "1"]), ...wordsFor(column, (it) => it === true)],
        falseValues: [...inAnyCase(["false", "no", "n", "f", "0"]), ...wordsFor(column, (it) => it === false)],
      };
    default:
      return {};
  }
}

const mayBeEmpty = (field: Field): boolean => field.nullable || field.optional || field.caught;

function missingValuesOf(column: ColumnSpec, type: string): string[] | undefined {
  const { field, options } = column;
  const isText = type === "string" || type === "any" || field.kind === "enum";
  const markers = [
    ...(options?.nulls ?? []),
    ...wordsFor(column, (it) => it === null),
    ...(mayBeEmpty(field) && !isText ? PLAIN_NULLS : []),
  ];
  return markers.length > 0 ? [...new Set(["", ...markers])] : undefined;
}

/** The same expression for XML Schema, whose patterns are always anchored and have no lookaround, or undefined. */
function xmlPattern(source: string): string | undefined {
  const body = /^\^(.*)\$$/s.exec(source)?.[1].replaceAll("(?:", "(").replaceAll("\\/", "/");
  if (body === undefined) return undefined;
  let bare = body.replace(/\\[-dDsSwW.\\|?*+(){}[\]^nrt]/g, "x").replace(/\[[^\]\\]*\]/g, "x");
  if (/[\\^$]|[(*+?}]\?/.test(bare)) return undefined;
  while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, "x");
  // In ^a|b$ each anchor holds one side only.
  return bare.includes("|") ? undefined : body;
}

function boundsOf(json: JsonSchema): Record<string, unknown> {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = json;
  // The standard has exclusiveMinimum, but frictionless-py refuses the whole schema if it is used.
  if (json.type !== "integer") return { minimum: above ?? minimum, maximum: below ?? maximum };
  const least = typeof above === "number" ? Math.floor(above) + 1 : minimum;
  const most = typeof below === "number" ? Math.ceil(below) - 1 : maximum;
  // Every z.int() is bounded by what a JavaScript number holds, which says nothing about the column.
  return {
    minimum: least === Number.MIN_SAFE_INTEGER ? undefined : least,
    maximum: most === Number.MAX_SAFE_INTEGER ? undefined : most,
  };
}

/** Intake reads 25% as 0.25, and a Table Schema as 25. */
function inPercent(bounds: Record<string, unknown>): Record<string, unknown> {
  const scaled = (bound: unknown): unknown =>
    typeof bound === "number" ? Number((bound * 100).toPrecision(15)) : bound;
  return Object.fromEntries(Object.entries(bounds).map(([name, bound]) => [name, scaled(bound)]));
}

/** A bound that a number would round is text, which a validator reads as it reads a cell. */
function decimalRules({ field, options }: ColumnSpec, leftOut: Set<string>): Record<string, unknown> {
  for (const digits of ["scale", "precision"] as const)
    if (field[digits] !== undefined) leftOut.add(`the ${digits} of ${quote(field.key)}`);
  const bound = (text: string | undefined): unknown => {
    const stated = text && options?.unit === "%" ? plainDecimal(`${text}e2`) : text;
    return stated && (exactNumber(stated) ?? stated.replace(".", options?.decimal ?? "."));
  };
  return { minimum: bound(field.min), maximum: bound(field.max) };
}

function rulesOf(column: ColumnSpec, whole: JsonSchema, leftOut: Set<string>): Record<string, unknown> {
  const { field, options } = column;
  const json = whole.anyOf?.find((option) => option.type !== "null") ?? whole;
  if (field.kind === "decimal") return decimalRules(column, leftOut);
  if (field.kind === "enum" && !options?.values) return { enum: field.values };
  if (field.kind === "enum")
    return { enum: [...new Set([...(field.values ?? []).map(String), ...wordsFor(column, (it) => it !== null)])] };
  if (options?.separator) return {};
  if (field.kind === "array") return { minLength: json.minItems, maxLength: json.maxItems };
  if (field.kind === "union") leftOut.add(`the type of ${quote(field.key)}`);
  if (json.multipleOf) leftOut.add(`multipleOf of ${quote(field.key)}`);
  if (field.kind === "number" && (json.exclusiveMinimum ?? json.exclusiveMaximum) !== undefined) {
    leftOut.add(`the strictness of a bound of ${quote(field.key)}`);
  }
  if (field.kind === "integer" || field.kind === "number") {
    return options?.unit === "%" ? inPercent(boundsOf(json)) : boundsOf(json);
  }
  if (field.kind !== "string") return {};

  const hasFormat = !!STRING_FORMATS[field.format ?? ""];
  const pattern = json.pattern && !hasFormat ? xmlPattern(json.pattern) : undefined;
  if (json.allOf || (json.pattern && !hasFormat && !pattern)) leftOut.add(`a pattern of ${quote(field.key)}`);
  return { minLength: json.minLength, maxLength: json.maxLength, pattern };
}

function withoutBlanks<Shape extends object>(object: Shape): Shape {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Shape;
}

function fieldOf(column: ColumnSpec, spec: TableSpec, leftOut: Set<string>): TableSchemaField {
  const { field, names, options = {} } = column;
  // The field's type and rules are about what is made of the cell.
  if (options.cell) return { name: names[0], type: "string" };
  const type = typeIn(column);
  if (COUNTED.test(options.format ?? "")) leftOut.add(`the format of ${quote(field.key)}`);
  const json = convert(field.schema, { io: "input", key: field.key, leftOut });
  const constraints = withoutBlanks({
    required:
      mayBeEmpty(field) || options.fillDown || field.empty === "literal" || field.empty === "preprocess"
        ? undefined
        : true,
    unique: spec.unique.some((keys) => keys.length === 1 && keys[0] === field.key) || undefined,
    ...rulesOf(column, json, leftOut),
  });
  return withoutBlanks({
    name: names[0],
    description: json.description,
    type,
    ...spellingOf(column, type, spec),
    missingValues: missingValuesOf(column, type),
    constraints: Object.keys(constraints).length > 0 ? constraints : undefined,
  });
}

/** Intake finds columns by name, so it is never `exact`, which goes by order. */
function fieldsMatchOf({ columns, extraColumns }: TableSpec): TableSchema["fieldsMatch"] {
  const mayLack = columns.some(({ field }) => field.optional || field.caught);
  if (extraColumns === "error") return mayLack ? "superset" : "equal";
  return mayLack ? "partial" : "subset";
}

/** A Frictionless Table Schema of the file that a Table reads: its headers, and the spellings that it pins. */
export function toTableSchema(table: Exportable): Exported<TableSchema> {
  const spec = specOf(table);
  const leftOut = new Set<string>();
  // Only the whole row shows the rules across fields.
  convert(spec.schema, { io: "input", leftOut });
  const headerOf = (key: string): string => spec.columns.find(({ field }) => field.key === key)?.names[0] ?? key;
  // Cells that differ may be made the same, and an empty one that is filled down is no null.
  const indirect = spec.columns.filter((it) => !hasColumn(it) || it.options?.cell || it.options?.fillDown);
  const lacksColumn = (keys: string[]): boolean => indirect.some(({ field }) => keys.includes(field.key));
  const composite = spec.unique
    .filter((keys) => keys.length > 1 && !lacksColumn(keys))
    .map((keys) => keys.map(headerOf));
  for (const { field, options } of spec.columns) {
    const unstated = optionsThat(({ exported }, value) => value && !exported, options);
    for (const name of Object.keys(unstated)) leftOut.add(`${name} of ${quote(field.key)}`);
  }
  for (const keys of spec.unique.filter(lacksColumn)) leftOut.add(`the unique key ${quoteList(keys)}`);
  for (const name of ["timeZone", "firstYear", "ignoreLines"] as const)
    if (spec.options[name]) leftOut.add(`${name} of the Table`);
  const fields = fileColumns(spec).map((column) => fieldOf(column, spec, leftOut));
  const schema = withoutBlanks({
    $schema: "https://datapackage.org/profiles/2.0/tableschema.json",
    // Two fields may read one column.
    fields: [...new Map(fields.map((field) => [field.name, field])).values()],
    fieldsMatch: fieldsMatchOf(spec),
    uniqueKeys: composite.length > 0 ? composite : undefined,
  });
  return { schema, leftOut: [...leftOut, ...outsideRules(spec)] };
}
