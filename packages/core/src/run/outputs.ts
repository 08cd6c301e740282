import { statSync } from "node:fs";
import { fileIdentity } from "../file/real-path.js";
import { IntakeError, messageOf, systemCode } from "../rejection/error.js";
import type { FileMark, Outcome, Refusal, Sink, SinkContext, Writer } from "../sink/sink.js";
import { unlessAborted } from "../stage/waiting.js";
import type { Shape } from "./plan.js";
import type { Tally } from "./tally.js";

export interface OpenOutput {
  sink: Sink<never>;
  writer: Writer<never>;
  quarantine: boolean;
}

const WRITE_FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than this system allows",
  EACCES: "permission denied. Choose a folder that you can write to",
  EPERM: "permission denied. Choose a folder that you can write to",
  EROFS: "the file system is read-only",
  ENOTDIR: "a part of its path is not a folder",
};

function writeFault({ name = "The Sink" }: Sink<never>, cause: unknown): IntakeError {
  if (cause instanceof IntakeError) return cause;
  const code = systemCode(cause) ?? "";
  if (code === "EPIPE") return new IntakeError("output_closed", `${name} was closed by its reader.`, { cause });
  return new IntakeError(
    "write_failed",
    `${name} could not be written: ${(WRITE_FAULTS[code] ?? messageOf(cause)).replace(/\.$/, "")}.`,
    { cause },
  );
}

/** The open Sinks of a run, which are published together or not at all. */
export class Outputs {
  readonly opened: OpenOutput[] = [];
  private readonly committed = new Set<OpenOutput>();
  private readonly claimed = new Map<string, string>();

  constructor(
    inputs: readonly string[],
    private readonly tally: Tally,
    private readonly signal: AbortSignal,
    /** Where each Sink stood, in the order that they are opened, if the run continues another. */
    private readonly marks?: readonly FileMark[],
  ) {
    for (const input of inputs)
      if (statSync(input, { throwIfNoEntry: false })) this.claimed.set(fileIdentity(input), `an input (${input})`);
  }

  readonly claim = async (path: string): Promise<void> => {
    const identity = fileIdentity(path);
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

  async open(
    sink: Sink<never>,
    shape: Shape,
    quarantine = false,
  ): Promise<(rows: readonly unknown[]) => Promise<Refusal[]>> {
    let output = this.opened.find((it) => it.sink === sink);
    if (output && (quarantine || output.quarantine)) {
      throw new IntakeError(
        "path_conflict",
        `${sink.name ?? "One Sink"} cannot take both the rows and the quarantine.`,
      );
    }
    if (!output) {
      const warn: SinkContext["warn"] = (problem, times) => this.tally.warnings.note(problem, undefined, times);
      const context = {
        ...shape,
        quarantine,
        signal: this.signal,
        warn,
        claim: this.claim,
        resume: this.marks?.[this.opened.length],
      };
      try {
        output = { sink, quarantine, writer: await sink.open(context) };
      } catch (cause) {
        throw writeFault(sink, cause);
      }
      this.opened.push(output);
    }
    const { writer } = output;
    return async (rows) => {
      const refusals = await this.attempt(sink, () => writer.write(rows as never[]));
      return Array.isArray(refusals) ? refusals : [];
    };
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
        if (done.length === 0) throw fault;
        throw new IntakeError("partial_commit", `${fault.message} Already published: ${done.join(", ")}.`, { cause });
      }
      this.committed.add(output);
    }
  }

  async abort(): Promise<void> {
    const pending = this.opened.splice(0).filter((output) => !this.committed.has(output));
    await Promise.allSettled(pending.map(async ({ writer }) => writer.abort()));
  }
}
