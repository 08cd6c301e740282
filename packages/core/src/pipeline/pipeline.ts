import type { z } from "zod";
import { hostRun } from "#host";
import type { Report } from "../rejection/report.js";
import { iterateRows } from "../run/iterate-rows.js";
import type { RowsOptions } from "../run/options.js";
import type { Destination, Flow } from "../run/plan.js";
import type { Sink } from "../sink/sink.js";
import type { RawRecord, Source } from "../source/source.js";
import type { RowOrigin } from "../stage/batch.js";
import { deriveStage } from "../stage/derive.js";
import { type EnrichOptions, enrichStage, type LookupKey } from "../stage/enrich.js";
import { checkStage, filterStage, flatMapStage, mapStage, type RowCallback } from "../stage/row-stages.js";
import type { PipelineStart } from "../stage/source-stage.js";
import { invalidOption, type Stage } from "../stage/stage.js";
import type { Transform } from "../stage/transforms.js";
import { type CountWindow, type TimeWindow, type WindowBounds, windowStage } from "../stage/window.js";
import { checkAnswers } from "../table/check-answers.js";
import type { Answers, KeyOf } from "../table/options.js";
import { specOf, type Table } from "../table/table.js";
import { Job } from "./job.js";
import type { BranchName, Having, Label } from "./route-types.js";

/** Where a route sends rows: a Sink, or a function that adds the branch's own stages and ends them in `to` or `route`. */
export type Branch<Row, Checks extends string = string> =
  Sink<Row, KeyOf<Row> | undefined> | ((rows: Pipeline<Row, never>) => Job<unknown, Checks>);

type Flat<Shape> = { [Key in keyof Shape]: Shape[Key] } & {};

/** A row with one more field. */
export type With<Row, Name extends string, Value> = Row extends unknown
  ? Flat<{ [Key in keyof Row as Key extends Name ? never : Key]: Row[Key] } & Record<Name, Value>>
  : never;

function destinationOf<Row>(branch: Branch<Row>): Destination {
  if (typeof branch !== "function") {
    if (typeof branch?.open === "function") return { sink: branch };
    throw invalidOption('Rows must go to a Sink, such as toFile("orders.jsonl").');
  }
  const { plan } = branch(new Pipeline({ start: undefined, stages: [] })) ?? {};
  if (!plan || plan.flow.start) throw invalidOption("A branch must end the rows that it is given in to() or route().");
  return { stages: plan.flow.stages, to: plan.destination };
}

/** Typed rows on their way to a Sink. Each method returns a new Pipeline, and nothing is read until it runs. */
export class Pipeline<out Row, Checks extends string = string> {
  /** @internal Use `pipeline`. */
  constructor(readonly flow: Flow) {}

  private through<Next>(stage: Stage<never, Next>): Pipeline<Next, Checks> {
    return new Pipeline({ ...this.flow, stages: [...this.flow.stages, stage] });
  }

  /** Changes each row. A throw rejects that row, here as in every stage. */
  map<Next>(change: RowCallback<Row, Next>): Pipeline<Awaited<Next>, Checks> {
    return this.through(mapStage(change));
  }

  /** Makes any number of rows from each. A record that gives none counts as filtered. */
  flatMap<Next>(expand: RowCallback<Row, Iterable<Next> | PromiseLike<Iterable<Next>>>): Pipeline<Next, Checks> {
    return this.through(flatMapStage(expand));
  }

  /** Leaves rows out on purpose. They count as filtered, and do not go to the quarantine. */
  filter<Kept extends Row>(keep: (row: Row, origin: RowOrigin) => row is Kept): Pipeline<Kept, Checks>;
  filter(keep: RowCallback<Row, boolean | PromiseLike<boolean>>): Pipeline<Row, Checks>;
  filter(keep: RowCallback<Row, boolean | PromiseLike<boolean>>): Pipeline<Row, Checks> {
    return this.through(filterStage(keep));
  }

  /** Rejects the rows that fail a test, under your own code. */
  check<Own extends string>(
    code: Own,
    test: RowCallback<Row, boolean | PromiseLike<boolean>>,
    message: string | RowCallback<Row, string> = `The row fails the check ${code}.`,
  ): Pipeline<Row, Checks | Own> {
    return this.through(checkStage("check", code, test, message));
  }

  /** Counts the rows that fail a test among the report's warnings, and lets them pass. */
  warn(
    code: string,
    test: RowCallback<Row, boolean | PromiseLike<boolean>>,
    message: string | RowCallback<Row, string> = `The row fails the check ${code}.`,
  ): Pipeline<Row, Checks> {
    return this.through(checkStage("warn", code, test, message));
  }

  /** Adds a field, or replaces one, and checks its value against a zod type. Unlike after `map`, Sinks still know the rows' fields. */
  derive<Name extends string, Type extends z.core.$ZodType>(
    field: Name,
    type: Type,
    compute: RowCallback<Row, z.input<Type> | PromiseLike<z.input<Type>>>,
  ): Pipeline<With<Row, Name, z.output<Type>>, Checks> {
    return this.through(deriveStage(field, type, compute as RowCallback<object, unknown>)) as never;
  }

  /** Adds a field from a map or a lookup. Rows keep their order. */
  enrich<Name extends string, Key extends LookupKey, Value, Missing extends "reject" | "null" = "reject">(
    field: Name,
    options: EnrichOptions<Row, Key, Value, Missing>,
  ): Pipeline<With<Row, Name, Missing extends "null" ? NonNullable<Value> | null : NonNullable<Value>>, Checks> {
    return this.through(enrichStage<Row>(field, options)) as never;
  }

  /** Makes one row of each run of rows. The last window is flushed however full, and a throw rejects all of a window's records. */
  window<Next>(
    options: CountWindow,
    aggregate: (rows: Row[], window: RowOrigin) => Next,
  ): Pipeline<Awaited<Next>, Checks>;
  window<Next>(
    options: TimeWindow<Row>,
    aggregate: (rows: Row[], window: RowOrigin & WindowBounds) => Next,
  ): Pipeline<Awaited<Next>, Checks>;
  window<Next>(
    options: CountWindow | TimeWindow<Row>,
    aggregate: (rows: Row[], window: RowOrigin & WindowBounds) => Next,
  ): Pipeline<Next, Checks> {
    return this.through(windowStage(options, aggregate));
  }

  /** Ends in a Sink, or sends every row to each of several. */
  to<More extends string = never>(first: Branch<Row, More>, ...more: Branch<Row, More>[]): Job<Row, Checks | More> {
    const all = [first, ...more].map(destinationOf);
    return new Job({ flow: this.flow, destination: all.length === 1 ? all[0] : { all } });
  }

  /**
   * Sends each row to the branch that a field's value, or a function, names. A missing branch is a compile error.
   * By a field, a discriminated union narrows in each branch. A value that is null or absent takes the branch `null`.
   */
  route<Own, const By extends (keyof Own & string) | RowCallback<Own, Label>>(
    this: Pipeline<Own>,
    by: By,
    branches: NoInfer<{ [Name in BranchName<Own, By>]: Branch<Having<Own, By, Name>> }>,
  ): Job;
  route(by: keyof Row | RowCallback<Row, Label>, branches: Record<string, Sink<never> | ((rows: never) => Job)>): Job {
    const choose: RowCallback<Row, unknown> = typeof by === "function" ? by : (row) => row[by];
    // Branches that share a Sink share a destination, so that its rows stay in order.
    const shared = new Map(Object.values(branches).map((branch) => [branch, destinationOf(branch as Branch<never>)]));
    const named = Object.entries(branches).map(([name, branch]) => [name, shared.get(branch)] as [string, Destination]);
    const nameOf: RowCallback<Row, unknown> = (row, origin) => choose(row, origin) ?? null;
    return new Job({ flow: this.flow, destination: { by: nameOf, branches: new Map(named) } });
  }

  /** Gives the rows to a `for await` loop. Leaving the loop closes the Source, and publishes the quarantine so far. */
  rows(options: RowsOptions = {}): AsyncGenerator<Row, Report> {
    return iterateRows(this.flow, options, hostRun);
  }
}

/** A pipeline whose records are not typed yet. Without `validate`, its rows are the cells by header. */
export class RecordPipeline extends Pipeline<RawRecord> {
  /** @internal Use `pipeline`. */
  constructor(private readonly start: PipelineStart) {
    super({ start: start, stages: [] });
  }

  /** Changes each record before validation, with your own function or a ready one such as `rename`. */
  transform(...transforms: Transform[]): RecordPipeline {
    if (transforms.some((it) => typeof it !== "function"))
      throw invalidOption('transform() takes functions, such as rename({ Qty: "quantity" }).');
    return new RecordPipeline({ ...this.start, transforms: [...this.start.transforms, ...transforms] });
  }

  /** Turns records into typed rows, by a Table or a bare zod object. `answers` settle one run's headers and spellings. */
  validate<Row, Key extends string = KeyOf<Row>>(
    table: Table<Row, Key> | z.ZodType<Row>,
    answers?: Answers<NoInfer<Key>>,
  ): Pipeline<Row, never> {
    const spec = specOf(table);
    checkAnswers(spec, answers);
    return new Pipeline({ start: { ...this.start, table: spec, answers }, stages: [] });
  }
}

/** Starts a pipeline on a Source. */
export function pipeline(source: Source): RecordPipeline {
  if (typeof source?.open !== "function")
    throw invalidOption('pipeline() takes a Source, such as fromFile("orders.csv").');
  return new RecordPipeline({ source, transforms: [] });
}

/** Reads pipelines, or a list of them, one after another as one. Each has its own Source and Table, and all have one row type. */
export function concat<Row>(
  first: Pipeline<Row> | readonly Pipeline<Row>[],
  ...more: NoInfer<Pipeline<Row>>[]
): Pipeline<Row> {
  const flows = [first, ...more].flat().map((it) => it?.flow);
  if (flows.length === 0 || flows.some((flow) => !flow?.start))
    throw invalidOption("concat() takes one or more pipelines, each started with pipeline().");
  return new Pipeline({ start: flows, stages: [] });
}
