import { IntakeError, type Outcome, type Refusal, type SinkContext } from "@intake/core";
import { decodeGiven, forcing, outputOf, type RejectedKey, type RowNotes } from "@intake/core/loads";
import { counted, messageOf, quoteList } from "@intake/core/wording";
import type { Plain } from "../rows/values.js";
import type { Staged } from "./database.js";
import type { Marks } from "./marks.js";
import { refuseShrinking } from "./removal.js";
import type { Statement, Target } from "./target.js";

/** Each write to the list ends a savepoint of the rows, so where statements are gathered, keys wait until there are many. */
const MOST_WAITING = 50_000;
/** In the place of a file's number: the key is from no row, and only spares one. */
const SPARED = 0;

const refusal = (message: string): IntakeError => new IntakeError("sync_refused", message);

/** Lists the keys of a full list in a temporary table, and at the end removes the scope's rows that have none of them. */
export class Sync {
  private readonly files: RowNotes["file"][] = [];
  private waiting: Plain[][] = [];
  private spared: { values: Plain[]; place: string | undefined }[] = [];
  /** Why the list cannot be trusted to have every key. */
  private gap: string | undefined;

  private constructor(
    readonly target: Target,
    private readonly key: readonly number[],
    private readonly marks: Marks,
    private readonly context: SinkContext,
    private readonly list: string,
    private readonly before: number,
  ) {}

  static async open(target: Target, key: readonly number[], marks: Marks, context: SinkContext): Promise<Sync> {
    const { database, table } = target;
    if (table.irreplaceable) throw refusal(`${table.quoted} cannot be synced: ${table.irreplaceable}`);
    const list = await database.temporary(target.comparer.keyList(key));
    return new Sync(target, key, marks, context, list, await target.count(marks.unmarked));
  }

  /** The fields that it must be told of a rejected record. */
  get watched(): string[] {
    return this.key.filter((it) => !this.target.set.includes(it)).map((it) => this.target.fields[it].key);
  }

  private get columns(): string {
    return this.key.map((_, i) => `c${i}`).join();
  }

  private async add(file: number, keys: Plain[][]): Promise<void> {
    const sql = `INSERT INTO ${this.list} SELECT ${file}, ${this.columns} FROM given WHERE true ON CONFLICT DO NOTHING`;
    if (!(await this.target.comparer.tell(sql, keys, this.key))) this.gap ??= "a row has no key that fits its column";
  }

  private async flush(): Promise<void> {
    const { waiting, spared } = this;
    [this.waiting, this.spared] = [[], []];
    await this.add(this.files.length, waiting);
    const keys = spared.map(({ values }) => values);
    const read = await this.target.comparer.ask<{ c0: unknown }>(
      `SELECT n, ${this.columns} FROM given`,
      keys,
      this.key,
    );
    for (const { n, c0 } of read) if (c0 === undefined) this.noteUnread(spared[n].place);
    await this.add(
      SPARED,
      read.flatMap(({ n, c0 }) => (c0 === undefined ? [] : [keys[n]])),
    );
  }

  private noteUnread(place: string | undefined): void {
    if (place) this.gap ??= `the key of the record at ${place} cannot be read`;
  }

  /** A rejected record keeps its stored row. */
  async spare(rejected: readonly RejectedKey[]): Promise<void> {
    for (const { key, place } of rejected) {
      const values = key && this.target.valuesIn(key, this.key);
      if (values && !values.includes(null)) this.spared.push({ values, place });
      else this.noteUnread(place);
    }
    if (this.spared.length >= MOST_WAITING) await this.flush();
  }

  /** Lists the keys of some rows, whether or not `staged` then stores them. */
  listing(rows: readonly object[], file: RowNotes["file"], staged: Staged): Staged {
    const keys = rows.map((row) => this.target.valuesIn(row, this.key));
    return async () => {
      const isNext = this.files.length === 0 || this.files.at(-1) !== file;
      if (isNext || this.waiting.length >= (this.target.loader.gathers ? MOST_WAITING : 0)) await this.flush();
      if (isNext) this.files.push(file);
      for (const key of keys) if (key && !key.includes(null)) this.waiting.push(key);
      const refusals = await staged();
      if (refusals.some((it) => this.isAboutKey(it))) this.gap ??= "a row has no key that fits its column";
      if (this.target.table.triggered) await this.checkKept(keys, refusals);
      return refusals;
    };
  }

  private isAboutKey({ code, field }: Refusal): boolean {
    return (
      (code === "no_key" || code === "unwritable_row") && this.key.some((it) => this.target.fields[it].key === field)
    );
  }

  /** A row whose key a trigger has changed would be taken for one that the file lacks. */
  private async checkKept(keys: readonly (Plain[] | undefined)[], refusals: readonly Refusal[]): Promise<void> {
    const { target, key } = this;
    const refused = new Set(refusals.map(({ row }) => row));
    const stored = keys.flatMap((values, row) => (values && !refused.has(row) ? [values] : []));
    const sql = `SELECT n FROM given WHERE NOT EXISTS (SELECT 1 FROM ${target.table.own} AS stored WHERE ${this.matches("given")})`;
    if ((await target.comparer.ask(sql, stored, key)).length > 0) this.gap ??= "a trigger changes the keys of new rows";
  }

  private matches(other: string): string {
    return this.key.map((field, i) => `${this.target.stored(field)} = ${other}.c${i}`).join(" AND ");
  }

  /** Text that stood alone on its line, which may have been a record with nothing but its key. */
  private keysIn(texts: readonly string[]): RejectedKey[] {
    const [name, ...more] = this.watched;
    const field = this.target.fields.find(({ key }) => key === name);
    if (!field || more.length > 0) return [];
    return texts.map((text) => ({ key: { [name]: outputOf(field, decodeGiven(field, text)) }, place: undefined }));
  }

  private async refuseOverlap(): Promise<void> {
    if (this.files.length < 2) return;
    const [pair] = await this.target.database.query<{ first: number; last: number }>(
      `SELECT min(file) AS first, max(file) AS last FROM ${this.list} WHERE file != ${SPARED} ` +
        `GROUP BY ${this.columns} HAVING min(file) != max(file) LIMIT 1`,
    );
    if (!pair) return;
    const [first, last] = [pair.first, pair.last].map((file) => this.files[file - 1]?.name);
    throw refusal(
      `${this.target.table.quoted} was left as it was: ${first} and ${last} have a key in common, so they are not parts of one list. ` +
        "If each is a whole list, load them one by one, the oldest first.",
    );
  }

  /** The tables into which a deletion would reach, if there are any and it may not. */
  private cascades(): string | undefined {
    const names = new Set(this.target.table.children.filter(({ cascades }) => cascades).map(({ name }) => name));
    const isFree = this.marks.list.length > 0 || this.context.lifted?.has("others");
    return names.size === 0 || isFree ? undefined : quoteList([...names]);
  }

  /** Gives the number of rows that it has removed. */
  async remove({ report, forced, spared = [] }: Outcome): Promise<number> {
    const { target, marks, list } = this;
    const { database, table } = target;
    await this.spare(this.keysIn(spared));
    await this.flush();
    // A window may reject a record long after its batch has passed.
    if (!this.context.fields && report.errors.some(({ code }) => code !== "footer"))
      this.gap ??= "records were rejected, and a stage may make other keys than they have";
    await database.analyse(list);
    await this.refuseOverlap();

    const lacking: Statement = (bind) =>
      `${marks.unmarked(bind)} AND NOT EXISTS (SELECT 1 FROM ${list} AS listed WHERE ${this.matches("listed")})`;
    const doubt = this.gap ?? this.cascades();
    const count = doubt ? await target.count(lacking) : undefined;
    if (count === 0) return 0;
    if (count && !this.gap) {
      const fix = `Mark them with \`missing\`, or add ${forcing("others")}.`;
      throw refusal(
        `Deleting ${counted(count, "row")} of ${table.quoted} could delete or change rows of ${doubt}, through a foreign key. ${fix}`,
      );
    }
    if (count) {
      const message = `Nothing was removed from ${table.quoted}, since ${doubt}. It keeps ${counted(count, "row")} that the file may lack.`;
      this.context.warn({ code: "nothing_removed", message });
      return 0;
    }
    return this.removeWhere(lacking, forced);
  }

  /** It looks afterwards, which spares a pass over the table. A refusal undoes it with all else. */
  private async removeWhere(lacking: Statement, forced: boolean | undefined): Promise<number> {
    const { target, marks } = this;
    const { table } = target;
    const total = await target.count(marks.unmarked);
    const failure = await target.tryQuery((bind) => `${marks.removal(bind)} AND ${lacking(bind)}`);
    const isKept = (table.triggered || table.partial) && (await target.count(lacking)) > 0;
    if (failure instanceof Error || isKept) {
      const cause = failure instanceof Error ? messageOf(failure) : "a trigger, rule or policy keeps them";
      const fix = marks.list.length === 0 ? " Mark them with `missing`." : "";
      throw refusal(
        `${table.quoted} was left as it was: the rows that the file lacks could not be removed (${cause}).${fix}`,
      );
    }
    const after = await target.count(marks.unmarked);
    if (!forced) refuseShrinking(target, this.before, after);
    return total - after;
  }
}
