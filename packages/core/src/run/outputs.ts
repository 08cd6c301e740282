import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import type { Changes } from "../rejection/report.js";
import { type RowsOrLines, writeTo } from "../sink/encoded-lines.js";
import type { FileMark, Outcome, Refusal, RowNotes, Sink, SinkContext, Writer } from "../sink/sink.js";
import { writeFault } from "../sink/write-fault.js";
import type { Source } from "../source/source.js";
import type { Account, Batch } from "../stage/batch.js";
import { unlessAborted } from "../stage/waiting.js";
import { isSameFeed, type RowFacts } from "./plan.js";
import type { Tally } from "./tally.js";

/** How a batch stands to what an output holds. */
export interface Standing
  extends Partial<Pick<RowNotes, Extract<keyof RowNotes, "outdated" | "outdatedByOthers" | "counted">>> {
  /** The output has its rows from an earlier load. */
  loaded?: boolean;
  /** Why the output takes none of its rows. */
  refusal?: Problem;
}

export interface OpenOutput {
  sink: Sink<never>;
  writer: Writer<never>;
  shape: RowFacts;
  quarantine: boolean;
  /** The local files that it has claimed. */
  paths: string[];
  /** The rows that it has taken on this thread. */
  written: number;
  /** What it did to its stored rows, once it has prepared. */
  changes?: Changes;
  /** @internal What it wants to be told of rejected records. */
  watching?: Parameters<NonNullable<SinkContext["watchRejected"]>>;
  /** The host's hooks set these. They add to a batch's notes, and are told what the output took and what was rejected. */
  notes?(account: Account): Partial<RowNotes>;
  missed?(account: Account): Promise<void>;
  standing?(account: Account): Standing;
  took?(batch: Batch<unknown>, refused: ReadonlySet<number>): void;
}

/** The open Sinks of a run, which are published together or not at all. */
export class Outputs {
  readonly opened: OpenOutput[] = [];
  /** Set it before `abort`, to leave staged files for a run that resumes this one. */
  suspended = false;
  /** @internal What each Sink of rows is told of the run. Add to it before `open`. */
  readonly told: Pick<SinkContext, "replacing" | "recorded" | "replays" | "lifted"> = {};
  private readonly committed = new Set<OpenOutput>();
  private readonly claimed = new Map<string, string>();

  constructor(
    inputs: readonly Source[],
    private readonly identify: (path: string) => string,
    private readonly tally: Tally,
    private readonly signal: AbortSignal,
    /** Where each Sink stood, in the order that they are opened, if the run continues another. */
    private readonly marks?: readonly FileMark[],
  ) {
    for (const { paths = [], bytes } of inputs) {
      if (bytes?.remote) this.claimed.set(bytes.name, `an input (${bytes.name})`);
      for (const path of paths) this.claimed.set(identify(path), `an input (${path})`);
    }
  }

  readonly claim = async (path: string, identity = this.identify(path)): Promise<void> => {
    const other = this.claimed.get(identity);
    if (other)
      throw new IntakeError(
        "path_conflict",
        `${path} cannot be written, because it is also ${other}. Choose another path.`,
      );
    this.claimed.set(identity, `another output (${path})`);
  };

  /** Gives a Sink's failure its name, and does not wait for it past an abort. */
  async attempt<Result>(sink: Sink<never>, work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await unlessAborted(work(), this.signal);
    } catch (cause) {
      throw this.signal.aborted ? cause : writeFault(sink, cause);
    }
  }

  async open(sink: Sink<never>, shape: RowFacts, quarantine = false): Promise<OpenOutput> {
    const known = this.opened.find((it) => it.sink === sink);
    if (known && (quarantine || known.quarantine)) {
      throw new IntakeError(
        "path_conflict",
        `${sink.name ?? "One Sink"} cannot take both the rows and the quarantine.`,
      );
    }
    if (known && sink.mode && !isSameFeed(known.shape, shape))
      throw new IntakeError("invalid_option", `${sink.name} is given the rows of several scopes. Load each by itself.`);
    return known ?? this.add(sink, shape, quarantine);
  }

  async write(output: OpenOutput, given: RowsOrLines, notes?: RowNotes): Promise<Refusal[]> {
    const refusals = await this.attempt(output.sink, () => writeTo(output.writer, given, notes));
    return Array.isArray(refusals) ? refusals : [];
  }

  private async add(sink: Sink<never>, shape: RowFacts, quarantine: boolean): Promise<OpenOutput> {
    const output: Omit<OpenOutput, "writer"> = { sink, shape, quarantine, paths: [], written: 0 };
    const context: SinkContext = {
      ...shape,
      ...(quarantine ? {} : this.told),
      quarantine,
      signal: this.signal,
      warn: (problem, times) => this.tally.warnings.note(problem, undefined, times),
      claim: (path) => this.claim(path).then(() => void output.paths.push(path)),
      changed: (changes) => Object.assign(output, { changes }),
      watchRejected: (...watching) => Object.assign(output, { watching }),
      resume: this.marks?.[this.opened.length],
      suspended: () => this.suspended,
    };
    if (sink.name && sink.remote) await this.claim(sink.name, sink.name);
    try {
      const opened = Object.assign(output, { writer: await sink.open(context) });
      this.opened.push(opened);
      return opened;
    } catch (cause) {
      throw writeFault(sink, cause);
    }
  }

  async prepare(outcome: Outcome): Promise<void> {
    for (const { sink, writer } of this.opened) await this.attempt(sink, () => writer.prepare?.(outcome));
  }

  /** The quarantine goes first, so that no output is ever in place without the records that it lacks. */
  async commit(): Promise<void> {
    for (const output of this.opened.toSorted((a, b) => Number(b.quarantine) - Number(a.quarantine))) {
      try {
        await output.writer.commit();
      } catch (cause) {
        const fault = writeFault(output.sink, cause);
        const done = [...this.committed].filter((it) => !it.quarantine).map(({ sink }) => sink.name ?? "a Sink");
        if (done.length === 0) throw await this.retract(fault);
        throw new IntakeError("partial_commit", `${fault.message} Already published: ${done.join(", ")}.`, { cause });
      }
      this.committed.add(output);
    }
  }

  /** Takes back the quarantine of rows that were not published after all. If they may have been, it must stay. */
  private async retract(fault: IntakeError): Promise<IntakeError> {
    if (fault.code === "commit_unknown") return fault;
    for (const { writer } of [...this.committed].reverse()) await (async () => writer.retract?.())().catch(() => {});
    return fault;
  }

  /** The last goes first, so that a folder which the first one made is empty by its turn. */
  async abort(): Promise<void> {
    const pending = this.opened.splice(0).filter((output) => !this.committed.has(output));
    await Promise.allSettled(pending.reverse().map(async ({ writer }) => writer.abort()));
  }
}
