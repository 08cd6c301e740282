import { IntakeError, type Job, type Outcome, type Refusal, type Sink, type Writer } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import type { PlacedRecords } from "./run.js";

type Destination = Job["plan"]["destination"];
type Stage = Job["plan"]["flow"]["stages"][number];
type Write = Parameters<Writer<never>["write"]>;

/** What stands in for one Sink until the upload has passed. The Sink is not even opened before that. */
class Held {
  /** For each row that the Sink is given: the positions of the records that it was made from. */
  readonly records: number[][] = [];
  private readonly writes: Write[] = [];
  private opening: (() => ReturnType<Sink<never>["open"]>) | undefined;
  private writer: Writer<never> | undefined;
  private recordsOf = (_row: number): number[] => [];
  readonly destination: Destination;

  constructor(private readonly sink: Sink<never>) {
    // A Sink is not told where a row comes from, and the stage before it is.
    const noting: Stage = {
      definition: [],
      open: (_run, next) => ({
        push: (batch) => {
          this.recordsOf = (row) =>
            batch.members(row).map(({ account, record }) => (account.records as PlacedRecords).first + record);
          return next.push(batch);
        },
        flush: () => next.flush(),
      }),
    };
    const open: Sink<never>["open"] = (context) => {
      this.opening = () => sink.open(context);
      return {
        write: (rows, notes) => {
          this.writes.push([rows, notes]);
          for (let row = 0; row < rows.length; row++) this.records.push(this.recordsOf(row));
        },
        commit: () => this.writer?.commit(),
        abort: () => this.writer?.abort(),
      };
    };
    this.destination = { stages: [noting], to: { sink: { name: sink.name, remote: sink.remote, open } } };
  }

  /** Gives the Sink its rows, and says which of them all it refused. */
  async release(outcome: Outcome): Promise<Refusal[]> {
    const refusals: Refusal[] = [];
    try {
      this.writer = await this.opening?.();
      let before = 0;
      for (const [rows, notes] of this.writes.splice(0)) {
        const refused = await this.writer?.write(rows, notes);
        if (Array.isArray(refused)) for (const it of refused) refusals.push({ ...it, row: before + it.row });
        before += rows.length;
      }
      if (refusals.length === 0) await this.writer?.prepare?.(outcome);
    } catch (cause) {
      if (cause instanceof IntakeError) throw cause;
      const { name = "The Sink" } = this.sink;
      throw new IntakeError("write_failed", `${name} could not be written: ${messageOf(cause)}`, { cause });
    }
    return refusals;
  }
}

/**
 * Keeps a job's rows from its Sinks until the whole upload has passed. A Sink that writes inside the application's own
 * transaction would otherwise have its rows committed, since an upload that is turned down is no exception. Intake's
 * databases have a transaction of their own, and get their rows at once.
 */
export class HeldBack {
  private readonly held = new Map<Sink<never>, Held>();
  /** The rows that were refused once they were let go, by record. */
  readonly refusals: (Omit<Refusal, "row"> & { record: number })[] = [];

  private destination(to: Destination): Destination {
    if ("to" in to) return { ...to, to: this.destination(to.to) };
    if ("all" in to) return { all: to.all.map((it) => this.destination(it)) };
    if ("each" in to) return { each: to.each.map((it) => this.destination(it)) };
    if ("by" in to) {
      // Branches that share a destination must go on sharing it, so that its rows stay in order.
      const made = new Map([...new Set(to.branches.values())].map((it) => [it, this.destination(it)]));
      return { ...to, branches: new Map([...to.branches].map(([name, it]) => [name, made.get(it) as Destination])) };
    }
    if (to.sink.mode) return to;
    const held = this.held.get(to.sink) ?? new Held(to.sink);
    this.held.set(to.sink, held);
    return held.destination;
  }

  job(job: Job): Job {
    const plan = { ...job.plan, destination: this.destination(job.plan.destination) };
    return Object.assign(Object.create(job), { plan });
  }

  /** Notes rows that a Sink will not take, each by its index among all that the Sink was given. */
  refuse(sink: Sink<never>, refusals: readonly Refusal[]): void {
    const { records } = this.held.get(sink) as Held;
    for (const { row, ...problem } of refusals)
      for (const record of records[row]) this.refusals.push({ ...problem, record });
  }

  /** The quarantine prepares last of all, so that is when the rows are let go. */
  quarantine<Entry>(quarantine: Sink<Entry>): Sink<Entry> {
    const open: Sink<Entry>["open"] = async (context) => {
      const writer = await quarantine.open(context);
      return {
        write: (entries) => writer.write(entries),
        prepare: async (outcome) => {
          await writer.prepare?.(outcome);
          for (const [sink, held] of this.held) {
            this.refuse(sink, await held.release(outcome));
            if (this.refusals.length > 0) throw new Error("A Sink has refused some rows.");
          }
        },
        commit: () => writer.commit(),
        abort: () => writer.abort(),
        retract: () => writer.retract?.(),
      };
    };
    return { ...quarantine, open };
  }
}
