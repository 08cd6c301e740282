import type { Changes, Refusal } from "@intake/core";
import type { RowNotes } from "@intake/core/loads";
import { toJson } from "@intake/core/wording";
import type { EncodedLines } from "@intake/core/writing";
import { type Plain, plainValue, takeEach, unfit, valuesOf } from "../rows/values.js";
import type { Loader, Staged } from "./database.js";
import { type Group, type Insertions, partOf } from "./insertions.js";
import { inBatch } from "./refusals.js";
import type { Target } from "./target.js";

/** What a mode does with rows that fit their columns. Its refusals go by the rows' indexes in their batch. */
export type Send = (group: Group, notes: RowNotes | undefined) => Staged;

/** Writes a group as it is. */
export function sending({ loader }: Target, { rows, insertion, indexes }: Group): () => Promise<Refusal[]> {
  const staged = rows.length > 0 ? loader.stage(rows, insertion) : () => [];
  return async () => inBatch(await staged(), indexes);
}

/** Takes the batches for one table to the point where only the connection is needed. */
export class RowWriter {
  private readonly keys: string[];

  /** With no `send`, every row is added. */
  constructor(
    private readonly target: Target,
    private readonly insertions: Insertions,
    private readonly changes: Changes,
    private readonly send: Send = (group) => this.counting(sending(target, group), group.rows.length),
  ) {
    this.keys = target.fields.map((field) => field.key);
  }

  private counting(staged: Staged, count: number): Staged {
    return async () => {
      const refusals = await staged();
      this.changes.inserted += count - refusals.length;
      return refusals;
    };
  }

  /** A stage may have dropped a field of the feed. It must not have moved the row to another scope. */
  private putInFeed(values: unknown[]): void {
    const { target } = this;
    for (const field of target.set) values[field] ??= target.constant(field);
    for (const field of target.scope) {
      const own = target.constant(field);
      values[field] ??= own;
      if (values[field] !== own && toJson(values[field]) !== toJson(own) && String(values[field]) !== String(own))
        throw unfit(this.keys[field], values[field], "is outside this load's scope.");
    }
  }

  stageRows(rows: readonly object[], notes: RowNotes | undefined): Staged {
    const { keys } = this;
    const { fits } = this.target.loader;
    const ready: Plain[][] = [];
    const indexes: number[] = [];
    const unfitting = takeEach(rows, (row, index) => {
      const values = valuesOf(row, keys);
      this.putInFeed(values);
      for (let i = 0; i < values.length; i++) {
        const fit = fits[i];
        values[i] = fit && values[i] != null ? fit(values[i]) : plainValue(keys[i], values[i]);
      }
      ready.push(values as Plain[]);
      indexes.push(index);
    });
    const staged = this.stageValues(ready, indexes, notes);
    return async () => [...unfitting, ...(await staged())];
  }

  /** Lines are from one list of headers, so they all lack the same fields. */
  stageLines(lines: EncodedLines, notes: RowNotes | undefined): Staged {
    const { loader, table } = this.target;
    const lane = loader.lines as NonNullable<Loader["lines"]>;
    const plain = !table.refersToItself && (!notes || this.insertions.gapsOf(notes.lacking(0)).length === 0);
    const staged = plain ? lane.stage(lines) : undefined;
    if (staged) return this.counting(staged, lines.length);
    const rows = lane.valuesOf(lines);
    return this.stageValues(rows, [...rows.keys()], notes);
  }

  private stageValues(rows: Plain[][], indexes: number[], notes: RowNotes | undefined): Staged {
    const staged = this.stageGroups(rows, indexes, notes);
    if (!this.target.table.refersToItself) return staged;
    const byIndex = new Map(indexes.map((index, i) => [index, rows[i]]));
    const valuesAt = (index: number): Plain[] => byIndex.get(index) as Plain[];
    return async () =>
      retryReferences(await staged(), (again) => this.stageGroups(again.map(valuesAt), again, notes)());
  }

  private stageGroups(rows: Plain[][], indexes: number[], notes: RowNotes | undefined): () => Promise<Refusal[]> {
    const groups = this.insertions.groups(rows, indexes, notes, this.target.loader.gathers);
    const staged = groups.map((group) => this.stageGroup(group, notes));
    return async () => {
      const refusals: Refusal[][] = [];
      for (const work of staged) refusals.push(await work());
      return refusals.flat();
    };
  }

  /** A value that its column would change must not be compared either, since it could pass for the stored one. */
  private stageGroup(group: Group, notes: RowNotes | undefined): Staged {
    const screening = this.target.loader.screen?.(group.rows, group.insertion.sent);
    if (!screening) return this.send(group, notes);
    return async () => {
      const changed = await screening();
      const rows = new Set(changed.map(({ row }) => row));
      const others = partOf(group, (row) => !rows.has(row));
      return [...inBatch(changed, group.indexes), ...(await this.send(others, notes)())];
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
