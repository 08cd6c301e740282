import type { Field, Refusal } from "@intake/core";
import type { RowNotes } from "@intake/core/loads";
import type { EncodedLines } from "@intake/core/writing";
import { type Plain, plainValue, takeEach, valuesOf } from "../rows/values.js";
import type { DatabaseTable, Loader, Staged } from "./database.js";
import { Insertions } from "./insertions.js";
import { inBatch } from "./refusals.js";

const OUTDATED =
  "A later load has changed the table, so this replay only adds rows, and this row's key is there. " +
  "If the fixed record should overwrite it, replay with --force (force: true).";

/** Takes the batches for one table to the point where only the connection is needed. */
export class RowWriter {
  readonly loader: Loader;
  private readonly keys: string[];
  private readonly insertions: Insertions;

  /** `places` has each field's index in the table's columns, and `key` names fields. */
  constructor(
    private readonly table: DatabaseTable,
    fields: readonly Field[],
    places: readonly number[],
    key: readonly string[],
    private readonly upserts: boolean,
  ) {
    this.loader = table.loader(fields, places);
    this.keys = fields.map((field) => field.key);
    const columns = places.map((place) => table.columns[place]);
    const keyFields = key.map((it) => this.keys.indexOf(it));
    this.insertions = new Insertions(fields, columns, keyFields, upserts);
  }

  stageRows(rows: readonly object[], notes: RowNotes | undefined): Staged {
    const { keys, loader } = this;
    const ready: Plain[][] = [];
    const indexes: number[] = [];
    const unfit = takeEach(rows, (row, index) => {
      const values = valuesOf(row, keys);
      for (let i = 0; i < values.length; i++) {
        const fit = loader.fits[i];
        values[i] = fit && values[i] != null ? fit(values[i]) : plainValue(keys[i], values[i]);
      }
      ready.push(values as Plain[]);
      indexes.push(index);
    });
    const staged = this.stageValues(ready, indexes, notes);
    return async () => [...unfit, ...(await staged())];
  }

  /** Lines are from one list of headers, so they all lack the same fields. */
  stageLines(lines: EncodedLines, notes: RowNotes | undefined): Staged {
    const lane = this.loader.lines as NonNullable<Loader["lines"]>;
    const plain = !this.table.refersToItself && (!notes || this.insertions.gapsOf(notes.lacking(0)).length === 0);
    const staged = plain ? lane.stage(lines) : undefined;
    if (staged) return staged;
    const rows = lane.valuesOf(lines);
    return this.stageValues(rows, [...rows.keys()], notes);
  }

  private stageValues(rows: Plain[][], indexes: number[], notes: RowNotes | undefined): Staged {
    const staged = this.stageGroups(rows, indexes, notes);
    return async () => {
      let refusals = await staged();
      if (this.table.refersToItself) {
        const byIndex = new Map(indexes.map((index, i) => [index, rows[i]]));
        const valuesAt = (index: number): Plain[] => byIndex.get(index) as Plain[];
        refusals = await retryReferences(refusals, (again) => this.stageGroups(again.map(valuesAt), again, notes)());
      }
      if (!this.upserts || !notes?.outdated) return refusals;
      return refusals.map((it) => (it.constraint === "unique" ? { ...it, code: "outdated", message: OUTDATED } : it));
    };
  }

  private stageGroups(rows: Plain[][], indexes: number[], notes: RowNotes | undefined): () => Promise<Refusal[]> {
    const groups = this.insertions.groups(rows, indexes, notes, this.loader.gathers);
    const staged = groups.map((group) => this.loader.stage(group.rows, group.insertion));
    return async () => {
      const refusals: Refusal[][] = [];
      for (const [i, group] of groups.entries()) refusals.push(inBatch(await staged[i](), group.indexes));
      return refusals.flat();
    };
  }
}

/** A row may refer to one that was sent after it. Such rows go again, from the other end, for as long as any gets in. */
async function retryReferences(first: Refusal[], send: (indexes: number[]) => Promise<Refusal[]>): Promise<Refusal[]> {
  for (let refusals = first; ; ) {
    const waiting = refusals.filter((it) => it.constraint === "reference").reverse();
    if (waiting.length === 0) return refusals;
    const again = await send(waiting.map(({ row }) => row));
    if (again.length === waiting.length) return refusals;
    refusals = [...refusals.filter((it) => it.constraint !== "reference"), ...again];
  }
}
