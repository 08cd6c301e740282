import { readDate } from "../cell/date.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import { thrownProblem } from "../table/problems.js";
import { type Account, Batch, type Member, type RowOrigin } from "./batch.js";
import type { RowCallback } from "./row-stages.js";
import type { Stage } from "./stage.js";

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
  if (!(length > 0))
    throw new IntakeError(
      "invalid_option",
      `${quote(duration)} is not a duration. Use one such as "30s", "15m" or "1d".`,
    );
  return length;
}

function instantOf(time: string | Date | number): number {
  const reading = typeof time === "string" ? readDate(time) : undefined;
  const iso = reading && `${reading.fixed}T${reading.clock?.time ?? "00:00:00"}${reading.clock?.offset || "Z"}`;
  const instant = typeof time === "string" ? Date.parse(iso ?? "") : new Date(time ?? Number.NaN).getTime();
  if (Number.isNaN(instant)) throw new Error(`${quote(time)} is not a time that a window can use.`);
  return instant;
}

export function windowStage<Row, Out>(
  options: CountWindow | TimeWindow<Row>,
  aggregate: (rows: Row[], window: RowOrigin & WindowBounds) => Out | Promise<Out>,
): Stage<Row, Out> {
  const size = "size" in options ? options.size : Number.MAX_SAFE_INTEGER;
  if (!Number.isInteger(size) || size < 1)
    throw new IntakeError("invalid_option", "A window's size must be a whole number, 1 or more.");
  const timing = "every" in options ? { time: options.time, length: milliseconds(options.every) } : undefined;

  return {
    definition: ["window", options, aggregate],
    reshapes: true,
    holdsRows: true,
    open(_, next) {
      let rows: Row[] = [];
      let members: Member[] = [];
      let first: RowOrigin;
      let slot = 0;
      let account: Account | undefined;
      const closed = new Set<number>();

      const close = async (out: Batch<Out>): Promise<void> => {
        if (rows.length === 0) return;
        const [taken, from] = [rows, members];
        rows = [];
        members = [];
        for (const member of from) member.account.holds--;
        const at = (index: number): string => new Date(index * (timing?.length ?? 0)).toISOString();
        const bounds = (timing && { start: at(slot), end: at(slot + 1) }) as WindowBounds;
        if (timing) closed.add(slot);
        try {
          out.add(await aggregate(taken, { ...first, ...bounds }), from);
        } catch (thrown) {
          for (const { account, record, part } of from)
            account.rejections.push({ record, part, stage: "window", errors: [thrownProblem(thrown)] });
        }
      };

      /** The window that a row belongs in, or undefined once it has been rejected. */
      const slotOf = (batch: Batch<Row>, i: number): number | undefined => {
        if (!timing) return 0;
        try {
          const index = Math.floor(instantOf(timing.time(batch.rows[i], batch.origin(i))) / timing.length);
          if (!closed.has(index)) return index;
          batch.reject(i, "window", {
            code: "late_row",
            message: "This row's window has already closed. Sort the file by time, either way.",
          });
        } catch (thrown) {
          batch.reject(i, "window", thrownProblem(thrown));
        }
        return undefined;
      };

      return {
        async push(batch) {
          account = batch.account;
          const out = new Batch<Out>(account);
          for (const [i, row] of batch.rows.entries()) {
            const index = slotOf(batch, i);
            if (index === undefined) continue;
            if (index !== slot) await close(out);
            slot = index;
            if (rows.length === 0) first = batch.origin(i);
            rows.push(row);
            for (const member of batch.members(i)) {
              member.account.holds++;
              members.push(member);
            }
            if (rows.length === size) await close(out);
          }
          await next.push(out);
        },
        async flush() {
          if (account) {
            const out = new Batch<Out>(account);
            await close(out);
            await next.push(out);
          }
          await next.flush();
        },
      };
    },
  };
}
