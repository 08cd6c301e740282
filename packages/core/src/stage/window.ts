import { readDate } from "../cell/date.js";
import { quote } from "../rejection/wording.js";
import { KeyIndex } from "../table/key-index.js";
import { thrownProblem } from "../table/problems.js";
import { Batch, type Member, type RowOrigin } from "./batch.js";
import type { RowCallback } from "./row-stages.js";
import { invalidOption, type Outlet, type Stage } from "./stage.js";

/** Milliseconds, or a number with a unit, such as `15m` or `1d`. */
export type Duration = number | `${number}${"ms" | "s" | "m" | "h" | "d"}`;

/** Windows of a fixed number of rows. */
export interface CountWindow {
  size: number;
}

/** Windows of a fixed length in the rows' own time, counted from 1970 in UTC, so that no run differs from another. */
export interface TimeWindow<Row> {
  every: Duration;
  /** An ISO date or datetime, a Date, or milliseconds. A time with no zone is taken as UTC. */
  time: RowCallback<Row, string | Date | number>;
}

/** A time window's bounds, as ISO datetimes. It includes `start`, and not `end`. */
export interface WindowBounds {
  start: string;
  end: string;
}

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function milliseconds(duration: Duration): number {
  const [, amount, unit] =
    /^([\d.]+)(ms|s|m|h|d)$/.exec(typeof duration === "number" ? `${duration}ms` : duration) ?? [];
  const length = Number(amount) * UNITS[unit];
  if (!(length > 0)) throw invalidOption(`${quote(duration)} is not a duration. Use one such as "30s", "15m" or "1d".`);
  return length;
}

function instantOf(time: string | Date | number): number {
  const reading = typeof time === "string" ? readDate(time) : undefined;
  const iso = reading && `${reading.fixed}T${reading.clock?.time ?? "00:00:00"}${reading.clock?.offset || "Z"}`;
  const instant = typeof time === "string" ? Date.parse(iso ?? "") : new Date(time ?? Number.NaN).getTime();
  if (Number.isNaN(instant)) throw new Error(`${quote(time)} is not a time that a window can use.`);
  return instant;
}

type Aggregate<Row, Out> = (rows: Row[], window: RowOrigin & WindowBounds) => Out | PromiseLike<Out>;

/** How rows are cut into windows. Count windows all have slot 0, and close when they are full. */
interface Cutting<Row> {
  size: number;
  slotOf(row: Row, origin: RowOrigin): number;
  boundsOf?(slot: number): WindowBounds;
}

function cuttingOf<Row>(options: CountWindow | TimeWindow<Row>): Cutting<Row> {
  if (!("every" in options)) {
    if (Number.isInteger(options.size) && options.size >= 1) return { size: options.size, slotOf: () => 0 };
    throw invalidOption("A window's size must be a whole number, 1 or more.");
  }
  if (typeof options.time !== "function" || "size" in options)
    throw invalidOption("A window takes either size, or every and time, a function that gives a row's time.");
  const length = milliseconds(options.every);
  const at = (slot: number): string => new Date(slot * length).toISOString();
  return {
    size: Number.POSITIVE_INFINITY,
    slotOf: (row, origin) => Math.floor(instantOf(options.time(row, origin)) / length),
    boundsOf: (slot) => ({ start: at(slot), end: at(slot + 1) }),
  };
}

const LATE_ROW = {
  code: "late_row",
  message: "This row's window has already closed. Sort the file by time, either way.",
};

/** Gathers rows across batches, and holds their records open until their window has gone on. */
class Windows<Row, Out> implements Outlet<Row> {
  private current: { slot: number; origin: RowOrigin; rows: Row[]; members: Member[] } | undefined;
  /** The time windows that have been sent. Years of short ones are more than a Set can hold. */
  private readonly closed = new KeyIndex();

  constructor(
    private readonly cutting: Cutting<Row>,
    private readonly aggregate: Aggregate<Row, Out>,
    private readonly signal: AbortSignal,
    private readonly next: Outlet<Out>,
  ) {}

  async push(batch: Batch<Row>): Promise<void> {
    const out = new Batch<Out>(batch.account);
    for (const [i, row] of batch.rows.entries()) {
      const slot = this.slotOf(batch, i);
      if (slot === undefined) continue;
      if (this.current && this.current.slot !== slot) await this.close(out);
      this.current ??= { slot, origin: batch.origin(i), rows: [], members: [] };
      for (const member of batch.members(i)) {
        member.account.holds++;
        this.current.members.push(member);
      }
      if (this.current.rows.push(row) === this.cutting.size) await this.close(out);
    }
    await this.next.push(out);
  }

  async flush(): Promise<void> {
    if (this.current) {
      const out = new Batch<Out>(this.current.members[0].account);
      await this.close(out);
      await this.next.push(out);
    }
    await this.next.flush();
  }

  /** The window that a row belongs in, or undefined once it has been rejected. */
  private slotOf(batch: Batch<Row>, i: number): number | undefined {
    try {
      const slot = this.cutting.slotOf(batch.rows[i], batch.origin(i));
      if (slot === this.current?.slot || !this.closed.find(String(slot))) return slot;
      batch.reject(i, "window", LATE_ROW);
    } catch (thrown) {
      batch.reject(i, "window", thrownProblem(thrown));
    }
    return undefined;
  }

  private async close(out: Batch<Out>): Promise<void> {
    if (!this.current) return;
    const { slot, origin, rows, members } = this.current;
    this.current = undefined;
    try {
      const bounds = this.cutting.boundsOf?.(slot);
      if (bounds) this.closed.add(String(slot), 0, 0);
      const row = await this.aggregate(rows, { ...origin, ...(bounds as WindowBounds) });
      if (row === undefined) throw new Error("The window's function returned nothing. Return the window's row.");
      out.add(row, members);
    } catch (thrown) {
      const errors = [thrownProblem(thrown)];
      for (const { account, record, part } of members)
        account.rejections.push({ record, part, stage: "window", errors });
    }
    for (const { account } of members) account.holds--;
    this.signal.throwIfAborted();
  }
}

export function windowStage<Row, Out>(
  options: CountWindow | TimeWindow<Row>,
  aggregate: Aggregate<Row, Out>,
): Stage<Row, Out> {
  const cutting = cuttingOf(options);
  return {
    definition: ["window", options, aggregate],
    reshapes: true,
    holdsRows: true,
    open: (run, next) => new Windows(cutting, aggregate, run.signal, next),
  };
}
