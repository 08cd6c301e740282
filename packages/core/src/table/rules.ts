import type { Problem, Rejection } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { RawRecord, Records } from "../source/source.js";
import { cellOf } from "./binding.js";
import type { KnownValues } from "./known-values.js";
import { type FieldProblem, thrownProblem } from "./problems.js";
import type { RowReader } from "./row-reader.js";
import type { ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";
import { type KeyJudge, keyOf, keyText, ruleOfKey } from "./unique.js";

export interface RuleContext {
  now: Date;
  references: ReadonlyMap<string, KnownValues>;
  judge: KeyJudge;
  /** The number of this Table's first `unique` rule in the run, where a run has several Tables. */
  firstRule: number;
}

/** One row, and the record that it came from. */
export interface RowAt {
  row: RawRecord;
  reader: RowReader;
  records: Records;
  record: number;
}

function isAfter(value: unknown, now: Date): boolean {
  if (value instanceof Date) return value > now;
  if (typeof value !== "string") return false;
  return Date.parse(value.length === 10 || /Z$|[-+]\d\d:\d\d$/.test(value) ? value : `${value}Z`) > now.getTime();
}

/** Whether a damaged record is sound after all, since the Table says that its cell may span lines. `original` is before any transform. */
export function isExcused(
  { errors, record }: Rejection,
  file: ShapeReaders,
  records: Records,
  original = records,
): boolean {
  if (errors[0].code !== "merged_records") return false;
  const cell = original.object(record)[errors[0].column ?? ""];
  const cells = records.object(record);
  return file
    .reader(records, record)
    .binding.columns.some(
      ({ header, options }) => options?.multiline && (header === errors[0].column || cells[header] === cell),
    );
}

/** The rules of a Table that zod cannot state, for rows that have passed zod. */
export class Rules {
  private readonly past: string[];
  /** Each field of the scope, with its value as text. */
  private readonly scope: [field: string, text: string][];
  /** False where the Table has none, so that rows need not be shown to them. */
  readonly any: boolean;
  /** The fields that they read. Undefined where one is a function of the whole row. */
  readonly keys: string[] | undefined;

  constructor(
    private readonly spec: TableSpec,
    private readonly context: RuleContext,
  ) {
    this.past = spec.columns.filter(({ options }) => options?.notInFuture).map(({ field }) => field.key);
    this.scope = spec.columns.flatMap(({ field, scoped }) => (scoped ? [[field.key, keyText(scoped.output)]] : []));
    const keys = new Set([...this.past, ...context.references.keys(), ...spec.unique.flat()]);
    for (const [field] of this.scope) keys.add(field);
    this.keys = spec.options.warnings?.length ? undefined : [...keys];
    this.any = this.keys?.length !== 0;
  }

  private about({ row, reader, records, record }: RowAt, field: string, code: string, reason: string): FieldProblem {
    const column = reader.byKey.get(field);
    const value = column ? cellOf(records, record, column) : row[field];
    return {
      field,
      problem: { code, field, column: column?.header ?? field, value, message: `${quote(value)} ${reason}` },
    };
  }

  /** The rules that each field breaks by itself. */
  check(at: RowAt): FieldProblem[] {
    const { now, references } = this.context;
    const problems: FieldProblem[] = [];
    for (const field of this.past) {
      if (isAfter(at.row[field], now)) problems.push(this.about(at, field, "in_the_future", "is in the future."));
    }
    for (const [field, text] of this.scope) {
      if (Object.hasOwn(at.row, field) && keyText(at.row[field]) !== text)
        problems.push(this.about(at, field, "other_scope", `is not this load's ${field}, which is ${quote(text)}.`));
    }
    if (references.size === 0) return problems;
    for (const [field, { values, name }] of references) {
      const value = at.row[field];
      if (value != null && !values.find(keyText(value)))
        problems.push(this.about(at, field, "unknown_reference", `is not in ${name}.`));
    }
    return problems;
  }

  /** Claims the row's unique keys. Call it last, since only a good row may hold them. */
  claim(at: RowAt): Problem | undefined {
    const { unique } = this.spec;
    if (unique.length === 0) return undefined;
    const { records, record, row, reader } = at;
    const { judge, firstRule } = this.context;
    const keys: string[] = [];
    for (let rule = 0; rule < unique.length; rule++) {
      const key = keyOf(row, unique[rule], firstRule + rule);
      if (key !== undefined) keys.push(key);
    }
    const standing = records.replay?.duplicates(record).find(({ key }) => key !== undefined && keys.includes(key));
    if (standing) return standing;
    const { source } = records.layout;
    const clash = judge.claim(keys, source, records.line(record));
    if (!clash) return undefined;

    const fields = unique[ruleOfKey(clash.key) - firstRule];
    const reason = `is already on line ${clash.line}${clash.source === source ? "" : ` of ${clash.source}`}.`;
    if (fields.length === 1) return { ...this.about(at, fields[0], "duplicate", reason).problem, key: clash.key };
    const column = fields.map((field) => reader.byKey.get(field)?.header ?? field).join(" + ");
    return { code: "duplicate", field: fields[0], column, message: `The same ${column} ${reason}`, key: clash.key };
  }

  warnings(row: RawRecord): Problem[] {
    return (this.spec.options.warnings ?? []).flatMap(({ code, test, message }) => {
      try {
        return test(row) ? [] : [{ code, message }];
      } catch (thrown) {
        return [thrownProblem(thrown)];
      }
    });
  }
}
