import { nextTurn } from "#platform";
import { quote, quoteList } from "../rejection/wording.js";
import type { LineFormat, RowsOrLines } from "../sink/encoded-lines.js";
import type { Refusal, Sink } from "../sink/sink.js";
import { Batch } from "../stage/batch.js";
import type { RowCallback } from "../stage/row-stages.js";
import { openSourceStage, type SourceStage } from "../stage/source-stage.js";
import { invalidOption, type Outlet, type RunContext, type Stage } from "../stage/stage.js";
import { thrownProblem } from "../table/problems.js";
import {
  type Destination,
  type Flow,
  isJoin,
  jobsOf,
  type Plan,
  type RowFacts,
  shapeAfter,
  shapeOf,
  startsOf,
} from "./plan.js";

/** Takes rows or, where it has a `lineFormat`, lines. Either way they stand in the order of `batch.from`. */
type Write = ((given: RowsOrLines, batch: Batch<unknown>) => Promise<Refusal[]>) & { lineFormat?: LineFormat };
/** Opens a Sink for the run, and gives the way to write to it. */
export type OpenSink = (sink: Sink<never>, shape: RowFacts) => Promise<Write>;

function sinkOutlet(write: Write): Outlet<unknown> {
  return {
    async push(batch) {
      const { length } = batch.from;
      if (length === 0) return;
      const refusals = await write((write.lineFormat && batch.lines(write.lineFormat)) ?? batch.rows, batch);
      for (const { row, ...problem } of refusals) batch.reject(row, "write", problem);
      const refused = refusals.length > 0 ? new Set(refusals.map(({ row }) => row)) : undefined;
      for (let i = 0; i < length; i++) if (!refused?.has(i)) batch.arrive(i);
    },
    flush: async () => {},
  };
}

/** Lets one write go on while the next batch is read. Its records stay open, and its failure shows at the next call. */
function overlapping(outlet: Outlet<unknown>): Outlet<unknown> {
  let writing: Promise<void> | undefined;
  return {
    async push(batch) {
      const previous = writing;
      const accounts = new Set([batch.account]);
      for (const from of batch.from) if (typeof from !== "number") for (const it of from) accounts.add(it.account);
      for (const account of accounts) account.holds++;
      writing = outlet.push(batch).then(() => {
        for (const account of accounts) account.holds--;
      });
      writing.catch(() => {});
      await previous;
      // A driver sends on a later turn of the event loop, which reading a local file would not give it.
      await nextTurn();
    },
    flush: async () => writing,
  };
}

async function flushAll(outlets: Iterable<Outlet<unknown>>): Promise<void> {
  for (const outlet of outlets) await outlet.flush();
}

function fanOut(outlets: Outlet<unknown>[]): Outlet<unknown> {
  return {
    async push(batch) {
      for (const [n, outlet] of outlets.entries()) {
        const copy = new Batch(batch.account);
        for (let i = 0; i < batch.rows.length; i++) copy.branch(batch.rows[i], batch, i, `>${n}`);
        await outlet.push(copy);
      }
    },
    flush: () => flushAll(outlets),
  };
}

function router(by: RowCallback<unknown, unknown>, branches: Map<string, Outlet<unknown>>): Outlet<unknown> {
  const outlets = [...new Set(branches.values())];
  const places = new Map([...branches].map(([name, outlet]) => [name, outlets.indexOf(outlet)]));
  // The loop stands alone, since V8 is slow to compile an async one.
  const share = (batch: Batch<unknown>): Batch<unknown>[] => {
    const shares = outlets.map(() => new Batch(batch.account));
    const { rows } = batch;
    for (let i = 0; i < rows.length; i++) {
      try {
        const name = String(by(rows[i], batch.origin(i)));
        const place = places.get(name);
        if (place !== undefined) shares[place].carry(rows[i], batch, i);
        else
          batch.reject(i, "route", {
            code: "no_route",
            value: name,
            message: `${quote(name)} is not one of the branches: ${quoteList([...places.keys()])}.`,
          });
      } catch (thrown) {
        batch.reject(i, "route", thrownProblem(thrown));
      }
    }
    return shares;
  };
  return {
    async push(batch) {
      const shares = share(batch);
      for (const [place, outlet] of outlets.entries()) await outlet.push(shares[place]);
    },
    flush: () => flushAll(outlets),
  };
}

function through(stages: readonly Stage[], run: RunContext, last: Outlet<unknown>): Outlet<unknown> {
  return stages.reduceRight((next, stage) => stage.open(run, next) as Outlet<unknown>, last);
}

async function openDestination(
  to: Destination,
  shape: RowFacts,
  run: RunContext,
  openSink: OpenSink,
): Promise<Outlet<unknown>> {
  if ("sink" in to) {
    const outlet = sinkOutlet(await openSink(to.sink, shape));
    return to.sink.overlaps ? overlapping(outlet) : outlet;
  }
  if ("to" in to)
    return through(to.stages, run, await openDestination(to.to, shapeAfter(shape, to.stages), run, openSink));
  if ("each" in to) throw invalidOption("together() makes a whole run, and cannot be a branch of another.");
  const opened = new Map<Destination, Outlet<unknown>>();
  for (const next of "all" in to ? to.all : to.branches.values()) {
    if (!opened.has(next)) opened.set(next, await openDestination(next, shape, run, openSink));
  }
  if ("all" in to) return fanOut([...opened.values()]);
  const branches = [...to.branches].map(([name, next]) => [name, opened.get(next)] as [string, Outlet<unknown>]);
  return router(to.by as RowCallback<unknown, unknown>, new Map(branches));
}

async function openFlow({ start, stages }: Flow, run: RunContext, last: Outlet<unknown>): Promise<SourceStage[]> {
  const next = through(stages, run, last);
  if (!isJoin(start)) return start ? [await openSourceStage(start, run, next)] : [];
  const firstStages: SourceStage[] = [];
  for (const [i, flow] of start.entries()) {
    // The stages after a join go on until its last input has ended.
    const joined =
      i === start.length - 1 ? next : { push: (batch: Batch<unknown>) => next.push(batch), flush: async () => {} };
    firstStages.push(...(await openFlow(flow, run, joined)));
  }
  return firstStages;
}

/** Opens a plan's Sinks and stages, and gives the places where records enter, in reading order. */
export async function connect(plan: Plan, run: RunContext, openSink: OpenSink): Promise<SourceStage[]> {
  const sourceOf: RunContext["sourceOf"] = (table) => {
    const [start, ...others] = startsOf(plan.flow).filter((it) => it.table === table);
    return others.length === 0 && start?.transforms.length === 0 ? start : undefined;
  };
  const context = { ...run, sourceOf };
  const firstStages: SourceStage[] = [];
  for (const { flow, destination } of jobsOf(plan))
    firstStages.push(
      ...(await openFlow(flow, context, await openDestination(destination, shapeOf(flow), context, openSink))),
    );
  return firstStages;
}
