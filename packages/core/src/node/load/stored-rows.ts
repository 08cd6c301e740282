import { isReplay } from "../../quarantine/replay.js";
import type { Changes } from "../../rejection/report.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import { listRecords } from "../../source/listed-records.js";
import type { Layout, Records } from "../../source/source.js";
import { specBehind } from "../../table/check-options.js";
import { readColumn } from "../../table/references.js";
import { rejectedKeys } from "./rejected-keys.js";

/** What a database holds of a parent's field, and why that may differ from what its Table accepts in this run. */
interface Stored {
  values: string[];
  /** The run has only the mended records, and the others were loaded before. */
  replays: boolean;
  /** Some row was refused. */
  refused: boolean;
}

/** Passes word between a run and the Sinks that keep rows: where its records are from and went, and what they hold and changed. */
export class StoredRows implements RunHook {
  private readonly files = new WeakMap<Layout, { name: string }>();
  private last = { name: "", id: "" };
  private readonly watchers: [table: unknown, field: string, take: (stored: Stored) => Promise<void>][] = [];

  /** Lets the database have the last word on which parents there are. */
  async begin({ context }: OpenPlan): Promise<void> {
    context.watchStored = (accepted, { table, field }, type) => {
      let find = (key: string): unknown => accepted.values.find(key);
      const take = async ({ values, replays, refused }: Stored): Promise<void> => {
        const entries = values.map((value, i) => ({ line: i + 1, cells: [value] }));
        async function* open() {
          yield listRecords({ source: "the database", format: "records", headers: ["value"] }, entries);
        }
        const stored = (await readColumn(type, { open }, "value", context.signal)).values;
        // Postgres gives a uuid back in lower case.
        const isThere = (key: string): unknown => stored.find(key) ?? stored.find(key.toLowerCase());
        find = (key) => (accepted.values.find(key) ? !refused || isThere(key) : replays && stored.find(key));
      };
      this.watchers.push([specBehind(table), field, take]);
      return { ...accepted, values: { find: (key) => find(key) } };
    };
  }

  async opened({ outputs }: OpenPlan): Promise<void> {
    for (const output of outputs.opened) {
      output.notes = ({ records: { layout } }) => ({ file: this.files.get(layout), sparse: !layout.headers });
      const { sink, shape, watching } = output;
      if (!watching) continue;
      const [fields, take] = watching;
      const areCells = shape.fields && fields.every((field) => shape.own?.includes(field));
      output.missed = (account) =>
        outputs.attempt(sink, () => take(rejectedKeys(account, areCells ? fields : undefined)));
    }
  }

  /** The sheets of a workbook are one file, and two nights' files of one name in a replay are two. */
  read({ layout, replay }: Records, { index }: RunFile): void {
    const id = `${index} ${replay?.timestamp} ${layout.source}`;
    if (id !== this.last.id) this.last = { name: layout.source, id };
    this.files.set(layout, this.last);
  }

  /** Tells the references to a Table what its database now holds, where that may not be what the Table accepted. */
  async afterSource({ refused }: OpenPlan, { table, source, outputs }: RunFile): Promise<void> {
    const why = { replays: isReplay(source), refused };
    if (outputs.length !== 1 || !(why.replays || why.refused)) return;
    for (const [parent, field, take] of this.watchers) {
      const values = parent === table ? await outputs[0].writer.stored?.(field) : undefined;
      if (values) await take({ values, ...why });
    }
  }

  /** A run that has nothing new ends before its Sinks prepare, and has changed nothing. */
  async afterAll(run: OpenPlan): Promise<void> {
    await this.prepared(run);
  }

  async prepared(run: OpenPlan): Promise<void> {
    const all = run.outputs.opened.filter(({ sink, changes }) => sink.mode || changes);
    const sum = (name: keyof Changes): number => all.reduce((total, it) => total + (it.changes?.[name] ?? 0), 0);
    if (all.length > 0)
      run.changes = {
        inserted: sum("inserted"),
        updated: sum("updated"),
        unchanged: sum("unchanged"),
        removed: sum("removed"),
      };
  }
}
