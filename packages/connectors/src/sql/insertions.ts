import type { Field } from "@intake/core";
import type { RowNotes } from "@intake/core/loads";
import { z } from "zod";
import { type Plain, plainValue } from "../rows/values.js";
import type { Column, Insertion } from "./database.js";

/** Rows that one statement takes, with the index that each has among those given. */
export interface Group {
  insertion: Insertion;
  rows: Plain[][];
  indexes: number[];
}

/** A field that a record had no column for, and the text of the value that the Table then gives it. */
interface Gap {
  field: number;
  standIn: string | undefined;
}

function standInOf({ key, schema }: Field): string | undefined {
  try {
    return String(plainValue(key, z.parse(schema, undefined)));
  } catch {
    return undefined;
  }
}

/**
 * Sorts rows by the INSERT that they need. A column that a row's file lacks keeps its stored value, and in a new row
 * gets the database's default or, failing that, the field's.
 */
export class Insertions {
  private readonly gaps = new WeakMap<readonly Field[], Gap[]>();
  private readonly known = new Map<string, Insertion>();

  /** `columns` has each field's, and `key` is the fields of the table's key, by their indexes. */
  constructor(
    private readonly fields: readonly Field[],
    private readonly columns: readonly Column[],
    private readonly key: readonly number[],
    private readonly upserts: boolean,
  ) {}

  /** Those of the lacking fields that make a difference. */
  gapsOf(lacking: readonly Field[]): Gap[] {
    let gaps = this.gaps.get(lacking);
    if (gaps) return gaps;
    gaps = lacking.flatMap((lacked) => {
      const field = this.fields.findIndex(({ key }) => key === lacked.key);
      const matters =
        field >= 0 && (this.upserts ? !this.key.includes(field) : this.columns[field].defaulted !== false);
      return matters ? [{ field, standIn: standInOf(lacked) }] : [];
    });
    this.gaps.set(lacking, gaps);
    return gaps;
  }

  /** A stage may have filled the gap, and that value is sent like any other. */
  private isOpen({ field, standIn }: Gap, row: readonly Plain[]): boolean {
    return row[field] === null || this.fields[field].defaulted || String(row[field]) === standIn;
  }

  private insertionFor(open: readonly Gap[], row: readonly Plain[], upserts: boolean): Insertion {
    const name = `${upserts}${open.map(({ field }) => (row[field] === null ? field : ~field))}`;
    let insertion = this.known.get(name);
    if (insertion) return insertion;
    const all = [...this.fields.keys()];
    const lacked = open.map(({ field }) => field);
    const unsent = lacked.filter((field) => row[field] === null || this.columns[field].defaulted);
    const updated = all.filter((field) => !lacked.includes(field) && !this.key.includes(field));
    const carried = unsent.filter((field) => this.columns[field].notNull && !this.columns[field].defaulted);
    const sent = all.filter((field) => !unsent.includes(field));
    insertion = upserts ? { sent, upsert: { key: this.key, updated, carried } } : { sent };
    if (this.known.size >= 1000) this.known.clear();
    this.known.set(name, insertion);
    return insertion;
  }

  /** With `gather`, a row joins any earlier ones of its kind, but never overtakes one with its own key. */
  groups(rows: Plain[][], indexes: number[], notes: RowNotes | undefined, gather: boolean): Group[] {
    const upserts = this.upserts && !notes?.outdated;
    const gapsAt = (index: number): Gap[] => (notes ? this.gapsOf(notes.lacking(index)) : []);
    if (indexes.every((index) => gapsAt(index).length === 0))
      return rows.length > 0 ? [{ insertion: this.insertionFor([], [], upserts), rows, indexes }] : [];

    const groups: Group[] = [];
    const joinable = new Map<Insertion, Group>();
    const keys = new Set<string>();
    for (const [i, row] of rows.entries()) {
      const open = gapsAt(indexes[i]).filter((gap) => this.isOpen(gap, row));
      const insertion = this.insertionFor(open, row, upserts);
      const key = this.key.map((field) => row[field]);
      const repeats = key.length > 0 && keys.has(String(key));
      if (gather ? repeats : !joinable.has(insertion)) for (const it of [joinable, keys]) it.clear();
      keys.add(String(key));
      let group = joinable.get(insertion);
      if (!group) {
        group = { insertion, rows: [], indexes: [] };
        groups.push(group);
        joinable.set(insertion, group);
      }
      group.rows.push([
        ...insertion.sent.map((field) => row[field]),
        ...(insertion.upsert?.carried.flatMap(() => key) ?? []),
      ]);
      group.indexes.push(indexes[i]);
    }
    return groups;
  }
}
