import type { Changes, Field, Refusal } from "@intake/core";
import { forcing, type RowNotes } from "@intake/core/loads";
import { quote } from "@intake/core/wording";
import type { Plain } from "../rows/values.js";
import type { Insertion, Upsert } from "./database.js";
import { type Group, partOf } from "./insertions.js";
import type { Marks } from "./marks.js";
import type { Reason } from "./refusals.js";
import { type Send, sending } from "./row-writer.js";
import type { Target } from "./target.js";

/** How a row differs from the stored one with its key. A number from `FIXED` on is that plus the field which would change. */
const [NEW, CHANGED, MARKED, OTHER_SET, OTHER_SCOPE, FIXED] = [1, 2, 3, 4, 5, 6];

const outdated = (): Reason => ({
  code: "outdated",
  message:
    "A later load has changed the table, so this replay only adds rows, and this row's key is there. " +
    `If the fixed record should overwrite it, replay with ${forcing("outdated")}.`,
});

/** The first field of a row's key that is null. */
const emptyKey = (row: readonly Plain[], { sent, upsert }: Insertion): number | undefined =>
  upsert?.key.find((field) => row[sent.indexOf(field)] === null);

/** A key without what a database may overlook in it: case, spaces, last zeros or the zone. */
function looseKey({ kind }: Field): (value: Plain) => unknown {
  if (kind === "integer" || kind === "number" || kind === "bigint") return (value) => value;
  if (kind === "datetime") return (value) => Date.parse(String(value));
  if (kind === "decimal") return (value) => String(value).replace(/\.0*$|(\.\d*[1-9])0+$/, "$1");
  return (value) => String(value).trimEnd().toLowerCase();
}

/** How to send the rows of one insertion. */
interface Way {
  /** The field of each value that a row is looked up with. Those after the row's own are the marks. */
  given: number[];
  marks: Plain[];
  /** By whether the `set` of a stored row matters. */
  sql: [string, string];
  /** For rows that are all new, and for those that are marked. */
  adding: Insertion;
  unmarking: Insertion;
}

/** Looks up each row by its key, and writes only those that the table lacks or has otherwise. */
export class Upserts {
  private readonly ways = new WeakMap<Insertion, Way>();
  /** The last rows were all new, as in a first load. */
  private wereNew = false;

  /** `stamps` make no row a changed one. A sync, which has `marks`, does not write them for their own sake either. */
  constructor(
    private readonly target: Target,
    private readonly changes: Changes,
    private readonly stamps: readonly number[],
    private readonly marks: Marks | undefined,
  ) {}

  private wayFor(insertion: Insertion): Way {
    const known = this.ways.get(insertion);
    if (known) return known;
    const { target } = this;
    const { comparer, scope, set } = target;
    const { sent, upsert } = insertion as Required<Insertion>;
    // A mark for which the file has a column is a value like any other.
    const marks = this.marks?.list.filter(({ field }) => !upsert.updated.includes(field)) ?? [];
    const valueOf = (field: number): string => `given.c${sent.indexOf(field)}`;
    const compared = upsert.updated.filter((it) => !this.stamps.includes(it));
    const match = (fields: readonly number[]): string =>
      fields.map((it) => `${target.stored(it)} = ${valueOf(it)}`).join(" AND ");
    const unless = (fields: readonly number[], state: number): string[] =>
      fields.length > 0 ? [`WHEN (${match(fields)}) IS NOT TRUE THEN ${state}`] : [];
    const sqlFor = (owned: readonly number[]): string => {
      const cases = [
        `WHEN stored.${target.name(upsert.key[0])} IS NULL THEN ${NEW}`,
        ...unless(scope, OTHER_SCOPE),
        ...upsert.fixed.map(
          (it) => `WHEN ${valueOf(it)} IS NOT NULL AND (${match([it])}) IS NOT TRUE THEN ${FIXED + it}`,
        ),
        ...unless(owned, OTHER_SET),
        marks.length > 0 ? `WHEN ${this.marks?.test(marks, (_, i) => `given.c${sent.length + i}`)} THEN ${MARKED}` : "",
        ...compared.map(
          (it) =>
            `WHEN ${comparer.exact(it, target.stored(it))} IS DISTINCT FROM ${comparer.exact(it, valueOf(it))} THEN ${CHANGED}`,
        ),
      ];
      const states = `SELECT given.n, CASE ${cases.join(" ")} END AS state FROM given ${comparer.lookUp(match(upsert.key))}`;
      return `SELECT n, state FROM (${states}) AS found WHERE state IS NOT NULL`;
    };
    const way: Way = {
      given: [...sent, ...marks.map(({ field }) => field)],
      marks: marks.map(({ value }) => value),
      sql: [sqlFor([]), sqlFor(set)],
      adding: upsert.carried.length === 0 ? { sent } : insertion,
      unmarking: { sent, upsert: { ...upsert, updated: [...upsert.updated, ...marks.map(({ field }) => field)] } },
    };
    this.ways.set(insertion, way);
    return way;
  }

  /** Cuts a group wherever a key may come again, since the second row must meet the table as the first has left it. */
  private stretches(group: Group): Group[] {
    const { rows, indexes, insertion } = group;
    const { fields } = this.target;
    const parts = (insertion.upsert as Upsert).key.map((field) => {
      const place = insertion.sent.indexOf(field);
      const loosely = looseKey(fields[field]);
      return (row: Plain[]): unknown => loosely(row[place]);
    });
    const starts = [0];
    const seen = new Set<unknown>();
    for (let i = 0; i < rows.length; i++) {
      const key = parts.length === 1 ? parts[0](rows[i]) : parts.map((part) => part(rows[i])).join();
      if (seen.has(key)) {
        starts.push(i);
        seen.clear();
      }
      if (emptyKey(rows[i], insertion) === undefined) seen.add(key);
    }
    if (starts.length === 1) return [group];
    return starts.map((from, i) => ({
      insertion,
      rows: rows.slice(from, starts[i + 1]),
      indexes: indexes.slice(from, starts[i + 1]),
    }));
  }

  private reasonFor(
    state: number,
    row: Plain[],
    insertion: Insertion,
    notes: RowNotes | undefined,
  ): Reason | undefined {
    const { fields } = this.target;
    if (state === NEW) {
      const empty = this.marks && emptyKey(row, insertion);
      if (empty === undefined) return undefined;
      const { key: field } = fields[empty];
      return { code: "no_key", field, message: `A sync knows a row by its key, and ${quote(field)} is empty.` };
    }
    if (state === OTHER_SCOPE) {
      const { key: field } = fields[(insertion.upsert as Upsert).key[0]];
      return { code: "other_scope", field, message: "A stored row of another scope has this row's key." };
    }
    if (state < FIXED) return state === OTHER_SET || notes?.outdated ? outdated() : undefined;
    const { key: field } = fields[state - FIXED];
    const message =
      `The stored row with this key has another ${quote(field)}, which is its primary key or is GENERATED ALWAYS. ` +
      "An upsert never changes that. Remove the field from the schema, or make it the key.";
    return { code: "key_would_change", field, message };
  }

  private async write(group: Group, notes: RowNotes | undefined): Promise<Refusal[]> {
    const { target, changes } = this;
    const { rows, indexes, insertion } = group;
    if (rows.length === 0) return [];
    const { given, marks, sql, adding, unmarking } = this.wayFor(insertion);
    const asked = marks.length > 0 ? rows.map((row) => [...row.slice(0, insertion.sent.length), ...marks]) : rows;
    const found = await target.comparer.ask<{ state: number }>(sql[Number(!!notes?.outdatedByOthers)], asked, given);

    const states = new Map<number, number>();
    const refusals: Refusal[] = [];
    for (const { n, state = NEW } of found) {
      const reason = this.reasonFor(state, rows[n], insertion, notes);
      if (reason) refusals.push({ row: indexes[n], ...reason });
      states.set(n, reason ? -1 : state);
    }
    const restamps = this.stamps.length > 0 && !this.marks && !notes?.outdated && !notes?.outdatedByOthers;
    const isDue = (row: number): boolean =>
      states.has(row) ? states.get(row) === NEW || states.get(row) === CHANGED : restamps;
    // An index may take two nulls for one key, which a look-up does not.
    const areNew =
      states.size === rows.length &&
      [...states].every(([row, state]) => state === NEW && emptyKey(rows[row], insertion) === undefined);
    this.wereNew = areNew;
    if (states.size > 0 || restamps) {
      const due = { ...partOf(group, isDue), insertion: areNew ? adding : insertion };
      const marked = { ...partOf(group, (row) => states.get(row) === MARKED), insertion: unmarking };
      for (const part of [due, marked]) refusals.push(...(await sending(target, part)()));
    }

    const refused = new Set(refusals.map(({ row }) => row));
    const written = [...states].filter(([row]) => !refused.has(indexes[row]));
    const inserted = written.filter(([, state]) => state === NEW).length;
    changes.inserted += inserted;
    changes.updated += written.length - inserted;
    changes.unchanged += rows.length - refused.size - written.length;
    return refusals;
  }

  /** Where a refusal costs no round trip, rows that are likely new are added with no look. It gives the others. */
  private async withoutNew(group: Group): Promise<Group> {
    const { loader, table } = this.target;
    const { adding } = this.wayFor(group.insertion);
    const isPlain = !loader.gathers && !table.triggered && !adding.upsert;
    if (!this.wereNew || !isPlain || group.rows.some((row) => emptyKey(row, group.insertion) !== undefined))
      return group;
    const refused = new Set((await sending(this.target, { ...group, insertion: adding })()).map(({ row }) => row));
    this.changes.inserted += group.rows.length - refused.size;
    return partOf(group, (row) => refused.has(group.indexes[row]));
  }

  readonly send: Send = (group, notes) => {
    const stretches = this.stretches(group);
    return async () => {
      const refusals: Refusal[][] = [];
      for (const stretch of stretches) refusals.push(await this.write(await this.withoutNew(stretch), notes));
      return refusals.flat();
    };
  };
}
