import { allowManyListeners, copyInto } from "#platform";
import { MOST_CELLS } from "../csv/records.js";
import { quarantineJsonlEncoder } from "../quarantine/encoders.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import { IntakeError, messageOf } from "../rejection/error.js";
import { changesOf } from "../run/expected-fields.js";
import { OpenPlan } from "../run/open-plan.js";
import { hasCallbacks, type Plan } from "../run/plan.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import type { Target } from "../sink/target.js";
import type { ByteSource } from "../source/input.js";
import type { Layout, Position } from "../source/source.js";
import type { Clash, KeyJudge } from "../table/unique.js";
import { guessStart, lineAt } from "./find-start.js";
import { type Shard, type ShardResult, SWOLLEN } from "./shard.js";
import { readStretch } from "./stretch.js";

/** A whole record takes a byte for each cell, so only short ones can pass this. A shard with clashes has passed it once. */
const isSwollen = ({ layout, from, end, clashes }: Shard, records: number): boolean =>
  !clashes && records * (layout.headers?.length ?? 0) > 2 * (end - from) + MOST_CELLS;

/** Notes the keys that records want, for the merge to decide. On a second pass it hands out those decisions. */
class NotingJudge implements KeyJudge {
  claims: ShardResult["claims"] = { lines: [], keys: [] };
  clashes: Map<number, Clash> | undefined;

  claim(keys: readonly string[], _source: string, line: number): Clash | undefined {
    if (this.clashes) return this.clashes.get(line);
    this.claims.lines.push(line);
    this.claims.keys.push(keys);
    return undefined;
  }
}

/** Gives a buffer of at least some size. */
export type Allocate = (size: number) => ArrayBufferLike;

/** One Sink's bytes for one shard, in a buffer of their own. */
class Part implements Target {
  readonly name = "a shard's part";
  private bytes: Uint8Array = new Uint8Array(0);
  private length = 0;
  private usual = 0;

  constructor(private readonly allocate: Allocate) {}

  async open() {
    return { write: (bytes: Uint8Array) => this.append(bytes), commit: async () => {}, abort: async () => {} };
  }

  append(bytes: Uint8Array): void {
    const needed = this.length + bytes.length;
    if (needed > this.bytes.length) {
      // Its size is about the same from shard to shard.
      const larger = new Uint8Array(this.allocate(Math.max(needed, this.usual)));
      larger.set(this.bytes.subarray(0, this.length));
      this.bytes = larger;
    }
    copyInto(this.bytes, bytes, this.length);
    this.length = needed;
  }

  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.length);
    this.bytes = new Uint8Array(0);
    this.usual = this.length;
    this.length = 0;
    return taken;
  }
}

/** Runs the shards of one run, one at a time. It keeps its stages open between them, so their code stays warm. */
export class ShardRunner {
  private readonly judge = new NotingJudge();
  private readonly parts: Part[] = [];
  private readonly encoder = quarantineJsonlEncoder();
  private readonly builder = new ByteBuilder();
  private readonly encoded: Part;
  private opening: Promise<OpenPlan> | undefined;
  private file: { index: number; layout: Layout; known: Position } | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly signal: AbortSignal = new AbortController().signal,
    private readonly allocate: Allocate = (size) => new ArrayBuffer(2 * size),
  ) {
    this.encoded = new Part(allocate);
    allowManyListeners(this.signal);
  }

  private async open({ now, feed }: Shard): Promise<OpenPlan> {
    const opened = new OpenPlan(this.plan, {
      signal: this.signal,
      now: new Date(now),
      judge: this.judge,
      feed,
      changesOf,
    });
    await opened.open((sink) => {
      if (!sink.redirect)
        throw new IntakeError("invalid_option", `${sink.name ?? "A Sink"} cannot be written in shards.`);
      this.parts.push(new Part(this.allocate));
      return sink.redirect(this.parts[this.parts.length - 1]);
    });
    return opened;
  }

  private async startOf(shard: Shard, bytes: ByteSource, file: { known: Position }): Promise<Position> {
    if (shard.start) return shard.start;
    const byte = await guessStart(bytes, shard.from, shard.layout, this.signal);
    // The merge shifts the lines in results, but cannot shift one that a callback was given.
    if (!hasCallbacks(this.plan)) return { byte, line: 1 };
    const known = file.known.byte <= byte ? file.known : { byte: 0, line: 1 };
    file.known = { byte, line: await lineAt(bytes, known, byte, this.signal) };
    return file.known;
  }

  private encode(entries: readonly QuarantineEntry[]): void {
    for (const entry of entries) this.encoder.row(entry, this.builder);
    this.encoded.append(this.builder.take());
  }

  async run(shard: Shard): Promise<ShardResult> {
    this.opening ??= this.open(shard);
    const opened = await this.opening;
    const { tally, context, outputs } = opened;
    const runFile = opened.files[shard.file];
    if (!runFile?.source.bytes)
      throw new IntakeError("worker_failed", "The worker's pipeline does not read the run's files.");
    if (this.file?.index !== shard.file)
      this.file = { index: shard.file, layout: shard.layout, known: { byte: 0, line: 1 } };
    tally.clear();
    context.votes.clear();
    this.judge.claims = { lines: [], keys: [] };
    this.judge.clashes = shard.clashes && new Map(shard.clashes);
    for (const [i, { writer }] of outputs.opened.entries())
      await writer.file?.append(new Uint8Array(0), shard.states[i] ?? undefined);

    const start = await this.startOf(shard, runFile.source.bytes, this.file);
    const want = { ...runFile.stage.want, layout: this.file.layout };
    const entries: QuarantineEntry[] = [];
    let end = start;
    let failure: ShardResult["failure"];
    try {
      for await (const records of readStretch(runFile.source, shard, start, want)) {
        if (isSwollen(shard, tally.read + records.length)) {
          failure = { code: SWOLLEN, message: "" };
          break;
        }
        const rejected = await opened.take(runFile, records);
        if (shard.encodeEntries) this.encode(rejected);
        else for (const entry of rejected) entries.push(entry);
        end = records.end;
      }
    } catch (error) {
      failure = { code: error instanceof IntakeError ? error.code : "run_failed", message: messageOf(error) };
    }
    const parts = this.parts.map((part, i) => ({
      bytes: part.take(),
      state: outputs.opened[i].writer.file?.mark().state,
    }));
    if (failure) {
      // Its stages stopped in the middle of a batch, so the next shard gets new ones.
      this.opening = undefined;
      this.parts.length = 0;
    }
    const ballots = context.votes.list().filter(({ agree, object, open }) => agree + object + open > 0);
    return {
      start,
      end,
      counts: tally.counts(),
      ballots,
      parts,
      entries: shard.encodeEntries ? this.encoded.take() : entries,
      claims: this.judge.claims,
      failure,
    };
  }
}
