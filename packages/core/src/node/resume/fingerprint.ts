import type { Hash } from "node:crypto";
import { z } from "zod";
import { type Plan, sinksOf, stagesOf, startsOf } from "../../run/plan.js";
import { sha256 } from "../sha256.js";

/**
 * A default may be a new id or the time at each look, and `z.lazy` notes its type once it has parsed. The rest hold zod's
 * own code, whose text changes with its version and with each minified build.
 */
const UNSTABLE = new Set(["defaultValue", "_cachedInner", "catchValue", "error", "when"]);
/** How zod writes `.trim()` and the like, whatever its variables are called. */
const METHOD_CALL = /^\(?[\w$]+\)? ?=> ?[\w$]+\.(trim|toLowerCase|toUpperCase|normalize)\([\w$]*\)$/;

type Definition = Record<string, unknown>;

/** The pattern of a built-in format follows from its other options. */
const hasOwnPattern = ({ format, pattern, fn }: Definition): boolean =>
  format === "regex" || !!fn || (format === "email" && pattern !== z.regexes.email);

/** What the user said in a zod definition. A switch that is off says nothing, so a later zod may add one. */
function statedIn(definition: Definition): [string, unknown][] {
  const derived = hasOwnPattern(definition) ? definition.pattern && "fn" : "pattern";
  return Object.keys(definition)
    .filter((key) => !UNSTABLE.has(key) && key !== derived && (definition[key] ?? false) !== false)
    .sort()
    .map((key) => [key, (key === "tx" && METHOD_CALL.exec(String(definition.tx))?.[1]) || definition[key]]);
}

function absorb(hash: Hash, value: unknown, seen: Map<unknown, number>): void {
  if (typeof value !== "object" || value === null || value instanceof RegExp) {
    hash.update(`${typeof value}:${String(value).length}:${String(value)}`);
    return;
  }
  hash.update(`#${seen.get(value) ?? ""}`);
  if (seen.has(value)) return;
  seen.set(value, seen.size);
  const internals = (value as z.core.$ZodType)._zod;
  if (internals) absorb(hash, statedIn(internals.def as unknown as Definition), seen);
  else if (value instanceof Date) hash.update(value.toISOString());
  else if (Array.isArray(value) || value instanceof Set || value instanceof Map)
    for (const item of value) absorb(hash, item, seen);
  // A Source is known by its files, whose changes are watched apart.
  else if (!("open" in value && typeof value.open === "function"))
    for (const entry of Object.entries(value)) if (entry[1] !== undefined) absorb(hash, entry, seen);
  hash.update(";");
}

/**
 * A hash of zod types, options and the text of functions. It cannot see defaults, messages, or a value that a function
 * closes over. Checkpoints store it, so what it gives for a schema must never change.
 */
export function fingerprint(...values: unknown[]): string {
  const hash = sha256();
  absorb(hash, values, new Map());
  return hash.digest("hex").slice(0, 32);
}

/** Changes when the Tables, transforms, stages or Sinks of a plan do. */
export function planFingerprint(plan: Plan, version: string | undefined): string {
  const intakes = startsOf(plan.flow).map(({ table, answers, transforms }) => [
    table && [table.schema, table.options, table.pivot],
    answers,
    transforms.map((transform) => transform.definition ?? transform),
  ]);
  return fingerprint(
    intakes,
    stagesOf(plan).map((stage) => stage.definition),
    sinksOf(plan).map((sink) => sink.name),
    version,
  );
}
