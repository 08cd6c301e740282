import { thrownProblem } from "../table/problems.js";
import { Batch, type RowOrigin } from "./batch.js";
import type { Stage } from "./stage.js";
import { isThenable } from "./waiting.js";

/** A stage's callback. It may be asynchronous, and is then awaited row by row. */
export type RowCallback<Row, Result> = (row: Row, origin: RowOrigin) => Result;

type Apply<In, Out, Result> = (result: Awaited<Result>, batch: Batch<In>, i: number, out: Batch<Out>) => void;

/** Calls the user's function on each row. A throw rejects that row under the stage's name. */
export function eachRow<In, Out, Result>(
  name: string,
  callback: RowCallback<In, Result>,
  apply: Apply<In, Out, Result>,
): Stage<In, Out> {
  /** Goes on from row `from` until a result must be awaited. It stands alone, since V8 is slow to compile an async loop. */
  const applyFrom = (
    from: number,
    batch: Batch<In>,
    out: Batch<Out>,
    signal: AbortSignal,
  ): number | Promise<number> => {
    const { rows } = batch;
    for (let i = from; i < rows.length && !signal.aborted; i++) {
      try {
        const result = callback(rows[i], batch.origin(i));
        if (isThenable(result)) return applyLater(result, i, batch, out);
        apply(result as Awaited<Result>, batch, i, out);
      } catch (thrown) {
        batch.reject(i, name, thrownProblem(thrown));
      }
    }
    return rows.length;
  };
  const applyLater = async (result: Result, i: number, batch: Batch<In>, out: Batch<Out>): Promise<number> => {
    try {
      apply(await result, batch, i, out);
    } catch (thrown) {
      batch.reject(i, name, thrownProblem(thrown));
    }
    return i + 1;
  };
  return {
    definition: [name, callback],
    open: ({ signal }, next) => ({
      async push(batch) {
        const out = new Batch<Out>(batch.account);
        for (let i = 0; i < batch.from.length; ) i = await applyFrom(i, batch, out, signal);
        signal.throwIfAborted();
        await next.push(out);
      },
      flush: () => next.flush(),
    }),
  };
}

/** A named function lends its name to the stage, as in `map:toInvoice`. */
const stageName = (kind: string, callback: { name: string }): string =>
  callback.name ? `${kind}:${callback.name}` : kind;

export function mapStage<In, Result>(change: RowCallback<In, Result>): Stage<In, Awaited<Result>> {
  const stage = eachRow<In, Awaited<Result>, Result>(stageName("map", change), change, (row, batch, i, out) => {
    if (row === undefined)
      throw new Error("map returned nothing. Return the new row, or use filter to leave rows out.");
    out.carry(row, batch, i);
  });
  return { ...stage, reshapes: true };
}

export function flatMapStage<In, Out>(
  expand: RowCallback<In, Iterable<Out> | PromiseLike<Iterable<Out>>>,
): Stage<In, Out> {
  const stage = eachRow<In, Out, ReturnType<typeof expand>>(
    stageName("flatMap", expand),
    expand,
    (rows, batch, i, out) => {
      if (typeof rows === "string" || !rows?.[Symbol.iterator])
        throw new Error("flatMap must return a list of rows. Return [] to leave a row out.");
      // A generator runs to its end first, so that a throw leaves none of its rows behind.
      for (const [n, row] of [...rows].entries()) out.branch(row, batch, i, `#${n}`);
    },
  );
  return { ...stage, reshapes: true };
}

export function filterStage<Row>(keep: RowCallback<Row, unknown>): Stage<Row, Row> {
  return eachRow<Row, Row, unknown>(stageName("filter", keep), keep, (kept, batch, i, out) => {
    if (kept) out.carry(batch.rows[i], batch, i);
  });
}

/** A rule on whole rows. One that fails rejects the row or, as a warning, is only counted. */
export function checkStage<Row>(
  kind: "check" | "warn",
  code: string,
  test: RowCallback<Row, unknown>,
  message: string | RowCallback<Row, string>,
): Stage<Row, Row> {
  const name = `${kind}:${code}`;
  return eachRow<Row, Row, unknown>(name, test, (passed, batch, i, out) => {
    const row = batch.rows[i];
    if (!passed) {
      const problem = { code, message: typeof message === "string" ? message : message(row, batch.origin(i)) };
      if (kind === "check") return batch.reject(i, name, problem);
      batch.warn(i, problem);
    }
    out.carry(row, batch, i);
  });
}
