import path from "node:path";
import { forcing, liftedBy } from "../../load/force.js";
import { isReplay, type ReplaySource, type StoredQuarantine } from "../../quarantine/replay.js";
import { IntakeError, messageOf } from "../../rejection/error.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan } from "../../run/open-plan.js";
import { type Plan, startsOf } from "../../run/plan.js";
import type { Records } from "../../source/source.js";
import { statOf } from "../files/real-path.js";
import { Staging } from "../files/staging.js";
import { sha256 } from "../sha256.js";
import { addReceipt, type Receipt, receiptsFor } from "./receipts.js";

function refuseRepeat(quarantine: string, earlier: readonly Receipt[]): void {
  const loaded = earlier.findLast(({ written }) => written > 0);
  if (!loaded) return;
  const next = loaded.rest
    ? `Replay ${path.relative(".", loaded.rest.path)}, which has what still failed`
    : "None of its records was left";
  throw new IntakeError(
    "already_replayed",
    `${quarantine}, or a copy, has been replayed, and its rows would come twice. ${next}. To do it anyway, add ${forcing("repeat")}.`,
  );
}

/** Keeps a replay from giving a row a second time, and from replacing the rows that are already loaded. */
export class ReplayGuard implements RunHook {
  /** The files that the replayed records came from. */
  private readonly origins = new Set<string>();
  private readonly sources: ReplaySource[];
  /** The quarantines that this run uses up. */
  private readonly used: StoredQuarantine[] = [];
  private readonly earlier: Receipt[] = [];
  private readonly locks = new Map<string, Staging>();

  constructor({ flow }: Plan) {
    this.sources = startsOf(flow)
      .map(({ source }) => source)
      .filter(isReplay);
  }

  async begin({ outputs, context }: OpenPlan): Promise<void> {
    for (const { quarantines, options } of this.sources) {
      const lifted = liftedBy(options.force);
      if (!lifted.has("shrink")) outputs.told.replacing = (name) => this.refuseReplacing(name);
      if (options.preview) continue;
      for (const quarantine of await quarantines(context.signal)) {
        if (!lifted.has("repeat")) this.lock(quarantine);
        const earlier = receiptsFor(quarantine);
        if (!lifted.has("repeat")) refuseRepeat(quarantine.path, earlier);
        this.used.push(quarantine);
        this.earlier.push(...earlier);
      }
    }
  }

  /** A receipt is left only at the end, so until then a lock keeps out a replay of this quarantine or of a copy. */
  private lock({ path: quarantine, source }: StoredQuarantine): void {
    const name = path.resolve(path.dirname(quarantine), `replay-${sha256().update(source).digest("hex").slice(0, 16)}`);
    try {
      if (!this.locks.has(name)) this.locks.set(name, new Staging(name, quarantine));
    } catch (error) {
      // A folder that cannot be written takes no receipt either, and the run warns of that.
      if (!(error instanceof IntakeError)) return;
      const message = `${quarantine}, or another quarantine of ${source}, is being replayed by another run. Wait for it.`;
      throw new IntakeError("already_replayed", message, { cause: error });
    }
  }

  private unlock(): void {
    for (const lock of this.locks.values()) lock.release();
    this.locks.clear();
  }

  async failed(): Promise<boolean> {
    this.unlock();
    return false;
  }

  published(run: OpenPlan, whole: boolean): void {
    // A loop that was left early has not had the rest of a quarantine's records.
    if (whole && this.used.length > 0) this.leaveReceipts(run);
    this.unlock();
  }

  read({ replay, layout }: Records): void {
    if (replay) this.origins.add(layout.source);
  }

  private refuseReplacing(name: string): void {
    const leftEmpty = this.earlier.flatMap(({ written, outputs }) => (written === 0 ? outputs : []));
    if (leftEmpty.some((it) => it.path === path.resolve(name) && it.modified === statOf(name)?.mtimeMs)) return;
    throw new IntakeError(
      "output_exists",
      `${name} may hold the first run's rows, and this replay would drop them. ` +
        `Name a new file, or add to a table with append or upsert. To do it anyway, add ${forcing("shrink")}.`,
    );
  }

  /** The rows are published by now, so a folder that takes no receipt must not fail the run. */
  private leaveReceipts({ outputs, tally, context }: OpenPlan): void {
    const files = (quarantine: boolean) =>
      outputs.opened
        .flatMap((output) => (output.quarantine === quarantine ? output.paths : []))
        .flatMap((file) => {
          const stats = statOf(file);
          return stats?.isFile() ? [{ path: path.resolve(file), modified: stats.mtimeMs }] : [];
        });
    const [kept] = tally.rejected > 0 ? files(true) : [];
    const rest = kept && { path: kept.path, timestamp: context.now.toISOString() };
    const done = { sources: [...this.origins], written: tally.written, outputs: files(false), rest };
    for (const { path: quarantine, timestamp } of this.used) {
      try {
        addReceipt(quarantine, { version: 1, timestamp, ...done });
      } catch (error) {
        const message = `A second replay of ${quarantine} will not be refused: ${messageOf(error)}`;
        tally.warnings.note({ code: "no_receipt", message }, undefined);
      }
    }
  }
}
