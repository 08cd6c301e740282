import { $ZodObject, $ZodString, type $ZodType, safeParseAsync } from "zod/v4/core";
import { Failure } from "../cell/decoding.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import { soundRecords } from "../source/sound-records.js";
import type { RawRecord, Records, Source } from "../source/source.js";
import { cellOf } from "./binding.js";
import { invalidTable, specBehind } from "./check-options.js";
import { FileReader } from "./file-reader.js";
import { type Above, filledDown } from "./fill-down.js";
import { KeyIndex } from "./key-index.js";
import { type KnownValues, listedReferences } from "./known-values.js";
import { headerScorer } from "./match-headers.js";
import type { Answers, TableReference } from "./options.js";
import { Invalid } from "./problems.js";
import { isExcused, Rules } from "./rules.js";
import { type TableSpec, tableSpec } from "./spec.js";
import { keyText, UniqueKeys } from "./unique.js";
import { SpellingVotes } from "./votes.js";
import { wantOf } from "./want.js";

/** Reads the other file's column with the field's own type, so that `007` and `7` compare as the rows do. */
export async function readColumn(
  type: $ZodType,
  source: Source,
  header: string,
  signal: AbortSignal,
): Promise<KnownValues> {
  const spec = tableSpec(new $ZodObject({ type: "object", shape: { value: type } }), {
    columns: { value: { header } },
    extraColumns: "ignore",
  });
  const known = { values: new KeyIndex(), name: `the column ${quote(header)}` };
  let file: FileReader | undefined;
  for await (const records of source.open({ signal, scoreHeader: headerScorer([{ names: [header] }]) })) {
    if (file?.given !== records.layout) file = new FileReader(spec, records, { onUnknown() {} });
    known.name = `the column ${quote(header)} of ${records.layout.source}`;
    const damaged = records.damaged.find(({ footer }) => !footer);
    if (damaged) {
      const place = `${records.layout.source}:${records.line(damaged.record)}`;
      throw new IntakeError("bad_reference", `${place}, which the Table refers to: ${damaged.errors[0].message}`);
    }
    for (const record of soundRecords(records)) {
      const [column] = file.reader(records, record).binding.columns;
      const cell = column.decode(cellOf(records, record, column));
      // A value that the type rejects can equal no row's.
      const parsed = cell instanceof Failure ? undefined : await safeParseAsync(type, cell);
      if (parsed?.data != null) known.values.add(keyText(parsed.data), 0, 0);
    }
  }
  return known;
}

interface ParentSource {
  source: Source;
  answers?: Answers;
}

/** Finds the Source that the same run validates with a Table, and the answers that it has for it. */
export type SourceOf = (table: TableSpec) => ParentSource | undefined;

/**
 * Where the parents are. The run's own file comes before the one that the reference names, which may be last month's. A
 * replay holds only the mended records, so there both count.
 */
function parentSources({ table, field, source }: TableReference, sourceOf?: SourceOf): ParentSource[] {
  const own = sourceOf?.(specBehind(table) as TableSpec);
  if (source && (!own || "quarantines" in own.source)) return [{ source }, ...(own ? [own] : [])];
  if (own) return [own];
  const fix = 'Give it a source, such as { table, field, source: fromFile("parents.csv") }.';
  throw invalidTable(`A reference to the field ${quote(field)} names a Table that this run does not read. ${fix}`);
}

async function acceptedRows(file: FileReader, rules: Rules, records: Records): Promise<RawRecord[]> {
  const rows: RawRecord[] = [];
  const damaged = records.damaged.filter((damage) => !isExcused(damage, file, records));
  for (const record of soundRecords({ ...records, length: records.length, damaged })) {
    const reader = file.reader(records, record);
    const row = await reader.readAsync(records, record);
    if (row instanceof Invalid) continue;
    const at = { row, reader, records, record };
    if (rules.check(at).length === 0 && !rules.claim(at)) rows.push(row);
  }
  return rows;
}

/** Reads the other file as a run would, and keeps one field of the rows that pass all of its Table's rules. */
async function readAccepted(reference: TableReference, signal: AbortSignal, sourceOf?: SourceOf): Promise<KnownValues> {
  const { field } = reference;
  const spec = specBehind(reference.table) as TableSpec;
  const references = await loadReferences(spec, signal, sourceOf);
  const now = new Date();
  const rules = new Rules(spec, { now, references, judge: new UniqueKeys(), firstRule: 0 });
  const votes = new SpellingVotes();
  const known = { values: new KeyIndex(), name: `the field ${quote(field)} of any accepted record` };
  for (const { source, answers } of parentSources(reference, sourceOf)) {
    let last: FileReader | undefined;
    const above: Above = {};
    for await (const records of source.open({ ...wantOf(spec, answers), signal })) {
      const context = { answers, votes: records.replay ? undefined : votes, now, onUnknown() {} };
      const file = last?.given === records.layout ? last : new FileReader(spec, records, context);
      last = file;
      known.name = `the field ${quote(field)} of any accepted record of ${records.layout.source}`;
      for (const row of await acceptedRows(file, rules, filledDown(file, records, above))) {
        if (row[field] != null) known.values.add(keyText(row[field]), 0, 0);
      }
    }
  }
  votes.check();
  return known;
}

/** Gives the parents that a reference goes by, where the host knows more than which ones their Table accepts. */
export type WatchStored = (accepted: KnownValues, reference: TableReference, type: $ZodType) => KnownValues;

/** The values that each field may take: those that the Table lists, and those in other files. */
export async function loadReferences(
  spec: TableSpec,
  signal: AbortSignal,
  sourceOf?: SourceOf,
  watch?: WatchStored,
): Promise<Map<string, KnownValues>> {
  const loaded = listedReferences(spec);
  for (const [key, reference] of Object.entries(spec.options.references ?? {})) {
    if (!reference || Symbol.iterator in reference) continue;
    const type =
      spec.columns.find(({ field }) => field.key === key)?.field.schema ?? new $ZodString({ type: "string" });
    const reading =
      "table" in reference
        ? readAccepted(reference, signal, sourceOf)
        : readColumn(type, reference.source, reference.column, signal);
    const known = await reading;
    loaded.set(key, watch && "table" in reference ? watch(known, reference, type) : known);
  }
  return loaded;
}

/** The other files that a Table reads, those that its parents read included. */
export function referencedSources(spec: TableSpec): Source[] {
  return Object.values(spec.options.references ?? {}).flatMap((reference) => {
    if (!reference || Symbol.iterator in reference) return [];
    const further = "table" in reference ? referencedSources(specBehind(reference.table) as TableSpec) : [];
    return reference.source ? [reference.source, ...further] : further;
  });
}
