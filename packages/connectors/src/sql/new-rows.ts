import { createHash } from "node:crypto";
import { type Changes, type Field, IntakeError, type Refusal, type SinkContext } from "@intake/core";
import { type Counted, forcing, type RowNotes } from "@intake/core/loads";
import { type Group, partOf } from "./insertions.js";
import { type Send, sending } from "./row-writer.js";
import type { Target } from "./target.js";

/** In the place of a file's number: the count is the table's. */
const STORED = 0;
/** Of base64, which is 72 bits. */
const HASH_LENGTH = 12;

const hashOf = (digest: string): string => createHash("sha256").update(digest).digest("base64").slice(0, HASH_LENGTH);

const unsure = (row: number): Refusal => ({
  row,
  code: "outdated",
  message:
    "The table has an equal row, and no record of loads tells whether that is this record's or another of its file. " +
    `To add it all the same, replay with ${forcing("outdated")}.`,
});

interface FileRows {
  file: RowNotes["file"];
  number: number;
  compared: number[];
  /** In a replay: how often the file has given each row before, by its hash. Undefined where that is not known. */
  earlier: Map<string, number> | undefined;
}

/**
 * Adds only the rows that a table lacks. The nth of a file's equal rows is there if the table has n of them. The counts
 * are in a temporary table, since the real one may have no index to look a row up by.
 */
export class NewRows {
  private readonly files: FileRows[] = [];
  /** The fields by which the table's rows are counted at present. */
  private counted = "";

  private constructor(
    private readonly target: Target,
    private readonly key: readonly number[],
    private readonly changes: Changes,
    private readonly context: SinkContext,
    private readonly counts: string,
  ) {}

  static async open(target: Target, key: readonly string[], changes: Changes, context: SinkContext): Promise<NewRows> {
    const counts = await target.database.temporary(
      "(digest text, file integer, count integer, PRIMARY KEY (digest, file))",
    );
    return new NewRows(target, target.indexes(key.length > 0 ? key : (context.own ?? [])), changes, context, counts);
  }

  /** A key that a JSON record lacks is compared as null, unless something would be made up for it. */
  private comparedWithout(lacking: readonly Field[], sparse: boolean | undefined): number[] {
    const { fields, columns } = this.target;
    const isLacking = ({ key }: Field): boolean =>
      !!this.context.fields && !!this.context.own?.includes(key) && lacking.some((it) => it.key === key);
    return this.key.filter(
      (it) => !isLacking(fields[it]) || (sparse && !fields[it].defaulted && columns[it].defaulted === false),
    );
  }

  private namesOf(fields: readonly number[]): string[] {
    return fields.map((field) => this.target.fields[field].key);
  }

  private earlierRows(compared: readonly number[], counted: RowNotes["counted"]): FileRows["earlier"] {
    if (!counted?.every(({ fields, hashes }) => !hashes || String(fields) === String(this.namesOf(compared))))
      return undefined;
    const earlier = new Map<string, number>();
    for (const { hashes } of counted) {
      for (let at = 0; at < hashes.length; at += HASH_LENGTH) {
        const hash = hashes.slice(at, at + HASH_LENGTH);
        earlier.set(hash, (earlier.get(hash) ?? 0) + 1);
      }
    }
    return earlier;
  }

  private fileOf({ indexes }: Group, notes: RowNotes | undefined): FileRows {
    const lists = new Set(indexes.map((index) => notes?.lacking(index) ?? []));
    const [compared, ...others] = [...lists].map((lacking) => this.comparedWithout(lacking, notes?.sparse));
    if (this.files.length === 0 || this.files.at(-1)?.file !== notes?.file) {
      const earlier = this.earlierRows(compared, notes?.counted);
      this.files.push({ file: notes?.file, number: this.files.length + 1, compared, earlier });
    }
    const file = this.files[this.files.length - 1];
    if (compared.length > 0 && [compared, ...others].every((it) => String(it) === String(file.compared))) return file;
    const message = `The records of ${notes?.file?.name} do not all have the fields to compare. Name some that each has with \`key\`.`;
    throw new IntakeError("no_key", message);
  }

  private async countStored(compared: readonly number[]): Promise<void> {
    const { target, counts } = this;
    if (this.counted === String(compared)) return;
    this.counted = String(compared);
    const digest = target.comparer.digest(compared, (field) => target.stored(field));
    await target.database.query(`DELETE FROM ${counts} WHERE file = ${STORED}`);
    await target.query(
      (bind) =>
        `INSERT INTO ${counts} SELECT ${digest}, ${STORED}, count(*) FROM ${target.owned(bind, target.table.quoted)} GROUP BY 1`,
    );
  }

  private async write(group: Group, notes: RowNotes | undefined): Promise<Refusal[]> {
    const { target, counts, changes, context } = this;
    const { comparer } = target;
    if (group.rows.length === 0) return [];
    const { number, compared, earlier } = this.fileOf(group, notes);
    await this.countStored(compared);
    const places = compared.map((field) => group.insertion.sent.indexOf(field));
    const given = group.rows.map((row) => places.map((place) => row[place]));
    const digest = comparer.digest(compared, (_, i) => `given.c${i}`);
    const digests = `WITH once AS MATERIALIZED (SELECT n, ${digest} AS digest FROM given) SELECT * FROM once`;
    const countIn = (file: number): string =>
      `coalesce((SELECT count FROM ${counts} AS counts WHERE counts.digest = found.digest AND file = ${file}), 0)`;
    const found = await comparer.ask<{ digest: string; stored: number; met: number }>(
      `SELECT n, digest, ${countIn(STORED)} AS stored, ${countIn(number)} AS met FROM (${digests}) AS found ORDER BY n`,
      given,
      compared,
    );

    const [due, doubted] = [new Set<number>(), new Set<number>()];
    const tallies = new Map<string, { stored: number; met: number }>();
    for (const { n, digest = "", stored = 0, met = 0 } of found) {
      const tally = tallies.get(digest) ?? { stored, met: met + (earlier?.get(hashOf(digest)) ?? 0) };
      tallies.set(digest, tally);
      const isUnsure = !!context.replays && !earlier;
      if (++tally.met > tally.stored || (isUnsure && context.lifted?.has("outdated"))) {
        due.add(n);
        tally.stored++;
      } else if (isUnsure) doubted.add(n);
    }
    const refusals = await sending(
      target,
      partOf(group, (row) => due.has(row)),
    )();
    for (const row of doubted) refusals.push(unsure(group.indexes[row]));

    const refused = new Set(refusals.map(({ row }) => row));
    const taken = given.filter((_, row) => !refused.has(group.indexes[row]));
    const added = given.filter((_, row) => due.has(row) && !refused.has(group.indexes[row]));
    const adding = (file: number): string =>
      `INSERT INTO ${counts} AS counts SELECT ${digest}, ${file}, count(*) FROM given WHERE true GROUP BY 1 ` +
      "ON CONFLICT (digest, file) DO UPDATE SET count = counts.count + excluded.count";
    if (
      !(
        (await comparer.tell(adding(number), taken, compared)) && (await comparer.tell(adding(STORED), added, compared))
      )
    )
      throw new Error("rows that it had taken could not be counted");
    changes.inserted += added.length;
    changes.unchanged += taken.length - added.length;
    return refusals;
  }

  readonly send: Send = (group, notes) => () => this.write(group, notes);

  /** By name: the rows that some files have given, for a replay of their other records. */
  async countedOf(names: readonly string[]): Promise<Record<string, Counted>> {
    const all = new Map(names.map((name): [string, Counted] => [name, { fields: [], hashes: "" }]));
    for (const { file, number, compared } of this.files) {
      const counted = all.get(file?.name ?? "");
      if (!counted) continue;
      const sql = `SELECT digest, count FROM ${this.counts} WHERE file = ${number}`;
      const rows = await this.target.database.query<{ digest: string; count: number }>(sql);
      counted.fields = this.namesOf(compared);
      counted.hashes += rows.map(({ digest, count }) => hashOf(digest).repeat(count)).join("");
    }
    return Object.fromEntries(all);
  }
}
