import type { Field } from "@intake/core";
import type { RowNotes } from "@intake/core/loads";
import { z } from "zod";
import { type Plain, plainValue } from "../rows/values.js";
import type { Insertion } from "./database.js";
import type { Target } from "./target.js";

/** Rows that one statement takes, with the index that each has among those given. */
export interface Group {
  insertion: Insertion;
  rows: Plain[][];
  indexes: number[];
}

/** Some rows of a group, by their places in it. */
export const partOf = ({ insertion, rows, indexes }: Group, keep: (row: number) => boolean): Group => ({
  insertion,
  rows: rows.filter((_, row) => keep(row)),
  indexes: indexes.filter((_, row) => keep(row)),
});

const NONE: readonly Field[] = [];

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

  private readonly fields: Target["fields"];
  private readonly columns: Target["columns"];

  /** `key` is the fields of the table's key. `upserts` has the fields that no file has a column for. */
  constructor(
    private readonly target: Target,
    private readonly key: readonly number[],
    private readonly upserts?: { absent: readonly Field[] },
  ) {
    this.fields = target.fields;
    this.columns = target.columns;
  }

  /** Those of the lacking fields that make a difference. */
  gapsOf(lacking: readonly Field[]): Gap[] {
    let gaps = this.gaps.get(lacking);
    if (gaps) return gaps;
    gaps = [...lacking, ...(this.upserts?.absent ?? [])].flatMap((lacked) => {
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

  /** Other tables, and people's bookmarks, know a row by its primary key. */
  private isFixed(field: number): boolean {
    const { name, fixed } = this.columns[field];
    return fixed || this.target.table.keys.some(({ primary, columns }) => primary && columns.includes(name));
  }

  private insertionFor(open: readonly Gap[], row: readonly Plain[]): Insertion {
    const name = String(open.map(({ field }) => (row[field] === null ? field : ~field)));
    let insertion = this.known.get(name);
    if (insertion) return insertion;
    const all = [...this.fields.keys()];
    const lacked = open.map(({ field }) => field);
    const unsent = lacked.filter((field) => row[field] === null || this.columns[field].defaulted);
    const scope = this.target.scope.filter((field) => !this.key.includes(field));
    const others = all.filter((field) => ![...lacked, ...this.key, ...scope].includes(field));
    const fixed = others.filter((field) => this.isFixed(field));
    const updated = others.filter((field) => !fixed.includes(field));
    const carried = unsent.filter((field) => this.columns[field].notNull && !this.columns[field].defaulted);
    const sent = all.filter((field) => !unsent.includes(field));
    insertion = this.upserts ? { sent, upsert: { key: this.key, updated, scope, fixed, carried } } : { sent };
    if (this.known.size >= 1000) this.known.clear();
    this.known.set(name, insertion);
    return insertion;
  }

  /** With `gather`, a row joins any earlier ones of its kind, but never overtakes one with its own key. */
  groups(rows: Plain[][], indexes: number[], notes: RowNotes | undefined, gather: boolean): Group[] {
    const gapsAt = (index: number): Gap[] => this.gapsOf(notes?.lacking(index) ?? NONE);
    if (indexes.every((index) => gapsAt(index).length === 0))
      return rows.length > 0 ? [{ insertion: this.insertionFor([], []), rows, indexes }] : [];

    const groups: Group[] = [];
    const joinable = new Map<Insertion, Group>();
    const keys = new Set<string>();
    for (const [i, row] of rows.entries()) {
      const open = gapsAt(indexes[i]).filter((gap) => this.isOpen(gap, row));
      const insertion = this.insertionFor(open, row);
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
