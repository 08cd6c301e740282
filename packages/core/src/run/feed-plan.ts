import { areSame, type Constants, conflictOf, constantsOf, type Feed, flagsOf } from "../load/feed.js";
import { forcing } from "../load/force.js";
import { isReplay } from "../quarantine/replay.js";
import { IntakeError } from "../rejection/error.js";
import { printable, quote } from "../rejection/wording.js";
import type { Layout, Source } from "../source/source.js";
import { constantStage } from "../stage/constant.js";
import type { PipelineStart } from "../stage/inlet.js";
import { invalidOption } from "../stage/stage.js";
import { specBehind } from "../table/check-options.js";
import { areConstants, scopedOf } from "../table/scope.js";
import type { TableSpec } from "../table/spec.js";
import { mapStarts, type Plan, startsOf } from "./plan.js";

/** One feed from several, of which the later wins. A field that any has in its scope is in the scope. */
function merged(...feeds: Feed[]): Feed {
  const all = Object.entries<Constants[string]>(Object.assign({}, ...feeds.map(constantsOf)));
  const part = (scoped: boolean): Constants | undefined => {
    const some = all.filter(([field]) => feeds.some(({ scope = {} }) => Object.hasOwn(scope, field)) === scoped);
    return some.length > 0 ? Object.fromEntries(some) : undefined;
  };
  return { scope: part(true), set: part(false) };
}

function givenFeed({ table }: PipelineStart, { scope, set }: Feed): Feed {
  for (const [name, constants = {}] of Object.entries({ scope, set })) {
    if (!areConstants(constants))
      throw invalidOption(`${name} needs text, a number or a boolean for each field, and is ${quote(constants)}.`);
  }
  const own = table?.options.scope;
  const field = conflictOf(scope, set) ?? conflictOf(own, { ...set, ...scope });
  if (field === undefined) return merged({ scope: own }, { scope, set });
  throw invalidOption(`The Table's scope, --scope and --set do not agree on ${quote(field)}. Give it one value.`);
}

/** The feed of a quarantine's first entry. A stream can be read only once, and so must be told its feed. */
async function storedFeed(source: Source, signal: AbortSignal): Promise<Feed | undefined> {
  if (!isReplay(source) || !source.rereadable) return undefined;
  for await (const { layout } of source.open({ signal })) return merged(layout);
  return undefined;
}

const hasConstants = (feed: Feed): boolean => flagsOf(feed).length > 0;
const named = (feed: Feed): string => printable(flagsOf(feed).join(" ")) || "no --scope or --set";

function refuseOther(layout: Layout, expected: Feed): void {
  if (areSame(constantsOf(layout), constantsOf(expected))) return;
  throw new IntakeError(
    "other_scope",
    `The records of ${layout.source} were loaded with ${named(layout)}, and this replay has ${named(expected)}. ` +
      `Replay them by themselves, with their own. To move them all the same, add ${forcing("others")}.`,
  );
}

/** A start with its feed. An entry that has none, as from a load with no scope, may be given any. */
async function withFeed(start: PipelineStart, run: Feed, moves: boolean, signal: AbortSignal): Promise<PipelineStart> {
  const given = givenFeed(start, run);
  const stored = await storedFeed(start.source, signal);
  const feed = merged(stored ?? {}, given);
  const admit = (layout: Layout): void => {
    if (hasConstants(layout) || (stored && hasConstants(stored))) refuseOther(layout, feed);
  };
  return { ...start, feed, admit: isReplay(start.source) && !moves ? admit : undefined };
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
    throw invalidOption(`--set adds a field, and the rows already have ${quote(field)}. Use --scope, or another name.`);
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
