import type { Hash } from "node:crypto";
import type { z } from "zod";
import { sha256 } from "../file/sha256.js";
import { intakesOf, type Plan, sinksOf, stagesOf } from "./plan.js";

/** A default may be a new id or the time at each look, and `z.lazy` notes its type once it has parsed. */
const UNSTABLE = new Set(["defaultValue", "_cachedInner"]);

function absorb(hash: Hash, value: unknown, seen: Map<unknown, number>): void {
  if (typeof value !== "object" || value === null || value instanceof RegExp) {
    hash.update(`${typeof value}:${String(value).length}:${String(value)}`);
    return;
  }
  hash.update(`#${seen.get(value) ?? ""}`);
  if (seen.has(value)) return;
  seen.set(value, seen.size);
  const internals = (value as z.core.$ZodType)._zod;
  if (internals) {
    const parts = Object.keys(internals.def).filter((key) => !UNSTABLE.has(key));
    absorb(
      hash,
      parts.map((key) => [key, Reflect.get(internals.def, key)]),
      seen,
    );
  } else if (value instanceof Date) hash.update(value.toISOString());
  else if (Array.isArray(value) || value instanceof Set || value instanceof Map)
    for (const item of value) absorb(hash, item, seen);
  // A Source is known by its files, whose changes are watched apart.
  else if (!("open" in value && typeof value.open === "function"))
    for (const entry of Object.entries(value)) absorb(hash, entry, seen);
  hash.update(";");
}

/** A hash of zod types, options and the text of functions. It cannot see defaults, or a value that a function closes over. */
export function fingerprint(...values: unknown[]): string {
  const hash = sha256();
  absorb(hash, values, new Map());
  return hash.digest("hex").slice(0, 32);
}

/** Changes when the Tables, transforms, stages or Sinks of a plan do. */
export function planFingerprint(plan: Plan, version: string | undefined): string {
  const intakes = intakesOf(plan.flow).map(({ table, answers, transforms }) => [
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
