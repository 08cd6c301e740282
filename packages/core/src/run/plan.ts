import type { Field } from "../cell/field.js";
import { areSame, constantsOf } from "../load/feed.js";
import type { Sink, SinkContext } from "../sink/sink.js";
import type { Source } from "../source/source.js";
import type { RowCallback } from "../stage/row-stages.js";
import type { PipelineStart } from "../stage/source-stage.js";
import type { Stage } from "../stage/stage.js";
import { fillsDown } from "../table/fill-down.js";
import { referencedSources } from "../table/references.js";

/** Where rows come from, and the stages that they pass. A route's branch starts from nothing. */
export interface Flow {
  start: PipelineStart | readonly Flow[] | undefined;
  stages: readonly Stage[];
}

/** Where rows end. */
export type Destination =
  | { sink: Sink<never> }
  | { stages: readonly Stage[]; to: Destination }
  | { all: readonly Destination[] }
  /** One for each of a join's flows, which then stay apart. */
  | { each: readonly Destination[] }
  | { by: RowCallback<never, unknown>; branches: ReadonlyMap<string, Destination> };

/** A whole pipeline, as a description. Nothing is opened until it runs. */
export interface Plan {
  flow: Flow;
  destination: Destination;
}

/** What a Sink may be told of the rows. */
export type RowFacts = Pick<SinkContext, Extract<keyof SinkContext, "fields" | "key" | "feed" | "own">>;

export const isJoin = (start: Flow["start"]): start is readonly Flow[] => Array.isArray(start);

function withField({ fields, key, ...shape }: RowFacts, field: Field): RowFacts {
  const place = fields?.findIndex((it) => it.key === field.key) ?? -1;
  const own = shape.own?.filter((it) => it !== field.key);
  if (place < 0) return { ...shape, own, key, fields: fields && [...fields, field] };
  // The Table's `unique` says nothing of a value that has been replaced.
  return { ...shape, own, key: key?.includes(field.key) ? undefined : key, fields: fields?.with(place, field) };
}

const untyped = ({ feed, own }: RowFacts): RowFacts => ({ feed, own });

export const shapeAfter = (shape: RowFacts, stages: readonly Stage[]): RowFacts =>
  stages.reduce(
    (before, { reshapes, adds }) => (reshapes ? untyped(before) : adds ? withField(before, adds) : before),
    shape,
  );

/** @internal */
export const isSameFeed = ({ feed: a }: RowFacts, { feed: b }: RowFacts): boolean =>
  a && b ? areSame(a.scope, b.scope) && areSame(a.set, b.set) : a === b;

const outline = ({ fields }: RowFacts): string | undefined =>
  fields
    ?.map((it) => [it.key, it.kind, it.nullable, it.optional])
    .sort()
    .join();

export function shapeOf({ start, stages }: Flow): RowFacts {
  if (isJoin(start)) {
    const [first, ...others] = start.map(shapeOf);
    const joined = others.every((it) => isSameFeed(it, first)) ? first : { ...first, feed: null };
    return shapeAfter(others.every((it) => outline(it) === outline(first)) ? joined : untyped(joined), stages);
  }
  const { fields, columns = [], unique: [key] = [], pivot } = start?.table ?? {};
  const scoped = columns.flatMap(({ field, scoped }) => (scoped ? [[field.key, scoped.output]] : []));
  const values = { ...constantsOf(start?.feed ?? {}), ...Object.fromEntries(scoped) };
  const own = (fields ?? columns.map(({ field }) => field)).flatMap((it) =>
    Object.hasOwn(values, it.key) ? [] : it.key,
  );
  const feed = { ...start?.feed, values };
  return shapeAfter({ fields, key: key && pivot ? [...key, pivot.namesTo] : key, feed, own }, stages);
}

/** A plan with another start for each of its own. The stages that come with a start go before the others. */
export function mapStarts(plan: Plan, change: (start: PipelineStart) => Flow): Plan {
  const mapped = ({ start, stages }: Flow): Flow => {
    if (isJoin(start) || !start) return { start: start?.map(mapped), stages };
    const changed = change(start);
    return { start: changed.start, stages: [...changed.stages, ...stages] };
  };
  return { ...plan, flow: mapped(plan.flow) };
}

/** The jobs that `together` has joined, or else the one. */
export function jobsOf(plan: Plan): Plan[] {
  const { flow, destination } = plan;
  if (!("each" in destination && isJoin(flow.start))) return [plan];
  return flow.start.flatMap((own, i) => jobsOf({ flow: own, destination: destination.each[i] }));
}

export function startsOf({ start }: Flow): PipelineStart[] {
  return isJoin(start) ? start.flatMap(startsOf) : start ? [start] : [];
}

/** Every Source that a run reads, those that its Tables refer to included. */
export function sourcesOf(flow: Flow): Source[] {
  return startsOf(flow).flatMap(({ source, table }) => [source, ...(table ? referencedSources(table) : [])]);
}

function onwardFrom(destination: Destination): readonly Destination[] {
  if ("to" in destination) return [destination.to];
  if ("all" in destination) return destination.all;
  if ("each" in destination) return destination.each;
  return "branches" in destination ? [...new Set(destination.branches.values())] : [];
}

function destinationsOf(destination: Destination): Destination[] {
  return [destination, ...onwardFrom(destination).flatMap(destinationsOf)];
}

function flowStages({ start, stages }: Flow): Stage[] {
  return [...(isJoin(start) ? start.flatMap(flowStages) : []), ...stages];
}

export function stagesOf({ flow, destination }: Plan): Stage[] {
  return [...flowStages(flow), ...destinationsOf(destination).flatMap((it) => ("stages" in it ? it.stages : []))];
}

export function sinksOf({ destination }: Plan): Sink<never>[] {
  return destinationsOf(destination).flatMap((it) => ("sink" in it ? [it.sink] : []));
}

/** Whether the user's code may ask for a row's line. */
export function hasCallbacks(plan: Plan): boolean {
  return stagesOf(plan).length > 0 || destinationsOf(plan.destination).some((it) => "by" in it);
}

/** Whether the output is the same wherever the input is cut, which shards and checkpoints need. */
export function isDivisible(plan: Plan): boolean {
  const sinks = sinksOf(plan);
  // A Sink that two branches feed gets their rows batch by batch.
  return (
    !stagesOf(plan).some((it) => it.holdsRows) &&
    new Set(sinks).size === sinks.length &&
    sinks.every((it) => it.redirect)
  );
}

/** Whether stretches of the input can also be read apart, as they cannot where a record needs the one above it. */
export const isShardable = (plan: Plan): boolean =>
  isDivisible(plan) && !startsOf(plan.flow).some(({ table }) => table && fillsDown(table));
