import { readDate } from "../cell/date.js";
import { quote } from "../rejection/wording.js";
import { KeyIndex } from "../table/key-index.js";
import { thrownProblem } from "../table/problems.js";
import { Batch, earlierWindow, type Member, type RowOrigin, rejectAll, windowStep } from "./batch.js";
import type { RowCallback } from "./row-stages.js";
import { invalidOption, type Outlet, type Stage } from "./stage.js";

/** Milliseconds, or a number with a unit, such as `15m` or `1d`. */
export type Duration = number | `${number}${"ms" | "s" | "m" | "h" | "d"}`;

/** Windows of a fixed number of rows. */
export interface CountWindow {
  /** How many rows make a window. */
  size: number;
}

/** Windows of a fixed length in the rows' own time, counted from 1970 in UTC, so that no run differs from another. */
export interface TimeWindow<Row> {
  /** The length of a window: milliseconds, or such as `"15m"` or `"1d"`. */
  every: Duration;
  /** Gives a row's time: an ISO date or datetime, a Date, or milliseconds. A time with no zone is taken as UTC. */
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

interface OpenWindow<Row> {
  step: string;
  slot: number;
  origin: RowOrigin;
  rows: Row[];
  members: Member[];
}

/** A window that arrived in part is formed `again` by a replay, with no other rows, so that what has arrived can be left out. */
type Lane = "fresh" | "again";

/** Gathers rows across batches, and holds their records open until their window has gone on. */
class Windows<Row, Out> implements Outlet<Row> {
  private readonly open: Partial<Record<Lane, OpenWindow<Row>>> = {};
  private opened = 0;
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
      const members = batch.members(i);
      const earlier = earlierWindow(members[0]);
      const lane = earlier ? "again" : "fresh";
      const slot = this.slotOf(batch, i, lane);
      if (slot === undefined) continue;
      if (this.open[lane]?.slot !== slot || (earlier && this.open.again?.step !== earlier)) await this.close(lane, out);
      const window = this.open[lane] ?? this.begin(lane, slot, batch.origin(i), earlier);
      for (const member of members) {
        member.account.holds++;
        window.members.push(member);
      }
      if (window.rows.push(row) === this.cutting.size) await this.close(lane, out);
    }
    await this.next.push(out);
  }

  async flush(): Promise<void> {
    const last = this.open.again ?? this.open.fresh;
    if (last) {
      const out = new Batch<Out>(last.members[0].account);
      await this.close("again", out);
      await this.close("fresh", out);
      await this.next.push(out);
    }
    await this.next.flush();
  }

  /** The window that a row belongs in, or undefined once it has been rejected. */
  private slotOf(batch: Batch<Row>, i: number, lane: Lane): number | undefined {
    try {
      const slot = this.cutting.slotOf(batch.rows[i], batch.origin(i));
      if (lane === "again" || slot === this.open.fresh?.slot || !this.closed.find(String(slot))) return slot;
      batch.reject(i, "window", LATE_ROW);
    } catch (thrown) {
      batch.reject(i, "window", thrownProblem(thrown));
    }
    return undefined;
  }

  private begin(lane: Lane, slot: number, origin: RowOrigin, earlier: string | undefined): OpenWindow<Row> {
    const window = { step: earlier ?? windowStep(origin.line, this.opened++), slot, origin, rows: [], members: [] };
    this.open[lane] = window;
    return window;
  }

  private async close(lane: Lane, out: Batch<Out>): Promise<void> {
    const window = this.open[lane];
    if (!window) return;
    const { step, slot, origin, rows, members } = window;
    this.open[lane] = undefined;
    try {
      const bounds = this.cutting.boundsOf?.(slot);
      if (bounds && lane === "fresh") this.closed.add(String(slot), 0, 0);
      const row = await this.aggregate(rows, { ...origin, ...(bounds as WindowBounds) });
      if (row === undefined) throw new Error("The window's function returned nothing. Return the window's row.");
      out.add(row, members, step);
    } catch (thrown) {
      rejectAll(members, "window", thrownProblem(thrown));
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
