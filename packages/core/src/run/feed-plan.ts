import { areSame, type Constants, conflictOf, constantsOf, type Feed, mergeFeeds } from "../load/feed.js";
import { isReplay } from "../quarantine/replay.js";
import { quote } from "../rejection/wording.js";
import { constantStage } from "../stage/constant.js";
import type { PipelineStart } from "../stage/source-stage.js";
import { invalidOption } from "../stage/stage.js";
import { specBehind } from "../table/check-options.js";
import { areConstants, scopedOf } from "../table/scope.js";
import type { TableSpec } from "../table/spec.js";
import { mapStarts, type Plan, startsOf } from "./plan.js";

function givenFeed({ table }: PipelineStart, { scope, set }: Feed): Feed {
  for (const [name, constants = {}] of Object.entries({ scope, set })) {
    if (!areConstants(constants))
      throw invalidOption(`${name} needs text, a number or a boolean for each field, and is ${quote(constants)}.`);
  }
  const own = table?.options.scope;
  const field = conflictOf(scope, set) ?? conflictOf(own, { ...set, ...scope });
  if (field === undefined) return mergeFeeds({ scope: own }, { scope, set });
  throw invalidOption(`The Table's scope, \`scope\` and \`set\` do not agree on ${quote(field)}. Give it one value.`);
}

async function withFeed(start: PipelineStart, run: Feed, moves: boolean, signal: AbortSignal): Promise<PipelineStart> {
  const given = givenFeed(start, run);
  if (!isReplay(start.source)) return { ...start, feed: given };
  const { feed, admit } = await start.source.ownFeed(given, signal);
  return { ...start, feed, admit: moves ? undefined : admit };
}

/** Gives each of a run's Tables its scope. A reference knows its parent by identity, and so must follow it. */
function scopedTables(starts: readonly PipelineStart[]): (table: TableSpec, scope?: Constants) => TableSpec {
  const made = new Map<TableSpec, TableSpec[]>();
  const scoped = (table: TableSpec, scope?: Constants): TableSpec => {
    const known = made.get(table)?.find(({ options }) => areSame(options.scope, scope));
    if (known) return known;
    const references = Object.entries(table.options.references ?? {}).map(([key, it]) => {
      const parent = it && "table" in it && starts.find((start) => start.table === specBehind(it.table));
      if (!parent) return [key, it];
      return [key, { ...it, table: { spec: scoped(parent.table as TableSpec, parent.feed?.scope) } }];
    });
    const columns = table.columns.map((column) => ({ ...column, scoped: scopedOf(column.field, scope) }));
    const spec = {
      ...table,
      columns,
      options: { ...table.options, scope, references: Object.fromEntries(references) },
    };
    made.set(table, [...(made.get(table) ?? []), spec]);
    return spec;
  };
  return starts.some(({ feed }) => feed?.scope) ? scoped : (table) => table;
}

/** The stages that add the constants for which the Table has no field. */
function addingStages({ table, feed = {} }: PipelineStart) {
  const taken = new Set((table?.fields ?? table?.columns.map(({ field }) => field))?.map(({ key }) => key));
  return Object.entries(constantsOf(feed)).flatMap(([field, value]) => {
    if (!taken.has(field)) return [constantStage(field, value)];
    if (table?.columns.some((it) => it.scoped && it.field.key === field)) return [];
    throw invalidOption(
      `\`set\` adds a field, and the rows already have ${quote(field)}. Use \`scope\`, or another name.`,
    );
  });
}

/**
 * A plan whose rows have their feed's fields. The feed is the Table's scope, the run's `scope` and `set`, and in a
 * replay what the quarantine remembers. With `moves`, a replay may give its records to another feed.
 */
export async function fedPlan(plan: Plan, run: Feed, moves: boolean, signal: AbortSignal): Promise<Plan> {
  const fed = new Map<PipelineStart, PipelineStart>();
  for (const start of startsOf(plan.flow)) fed.set(start, await withFeed(start, run, moves, signal));
  const scoped = scopedTables([...fed.values()]);
  return mapStarts(plan, (original) => {
    const own = fed.get(original) as PipelineStart;
    const start = { ...own, table: own.table && scoped(own.table, own.feed?.scope) };
    return { start, stages: addingStages(start) };
  });
}
