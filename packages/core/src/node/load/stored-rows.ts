import { isReplay } from "../../quarantine/replay.js";
import type { Changes } from "../../rejection/report.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import type { Layout, Records } from "../../source/source.js";
import { rejectedKeys } from "./rejected-keys.js";

/** Passes word between a run and the Sinks that keep rows: where its records are from and went, and what they hold and changed. */
export class StoredRows implements RunHook {
  private readonly files = new WeakMap<Layout, { name: string }>();
  private last = { name: "", id: "" };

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
  async afterSource({ watchers, refused }: OpenPlan, { table, source, outputs }: RunFile): Promise<void> {
    const why = { replays: isReplay(source), refused };
    if (outputs.length !== 1 || !(why.replays || why.refused)) return;
    for (const [parent, field, take] of watchers) {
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
