import type { z } from "zod";
import { $ZodAsyncError, safeParseAsync } from "zod/v4/core";
import { compileSchema } from "#platform";
import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { isPlainObject } from "../cell/parse-json.js";
import { passes } from "../cell/passes.js";
import { mayGenerate } from "../source/generated.js";

export type Checked = z.core.util.SafeParseResult<unknown>;

/** A recursive type may make itself anew at each level. */
const MOST_PARTS = 2000;

interface Internals {
  def: Record<string, unknown>;
  check?: unknown;
  innerType?: unknown;
}

/** Every type and check within a zod type. */
function partsOf(schema: z.core.$ZodType): Internals[] {
  const parts = new Set([schema._zod as unknown as Internals]);
  for (const { def, innerType } of parts) {
    if (parts.size > MOST_PARTS) break;
    // Reading a default would call the user's function.
    const held = Object.keys(def).flatMap((key) => (key === "defaultValue" ? [] : def[key]));
    for (const inner of [innerType, ...held, ...Object.values(def.shape ?? {})] as { _zod?: Internals }[])
      if (inner?._zod) parts.add(inner._zod);
  }
  return [...parts];
}

const isDeclaredAsync = ({ def, check }: Internals): boolean =>
  [check, def.fn, def.transform, def.tx].some((it) => Object.prototype.toString.call(it) === "[object AsyncFunction]");

/** Runs a zod type's rules, compiled where zod can. */
export class Checker {
  /** It has a function that is declared `async`. Trying it without awaiting would leak a rejected promise. */
  readonly awaits: boolean;
  /** It awaits, or has turned out to, so values must go through `checkAsync`. */
  async: boolean;
  private output: Field | undefined;
  private readonly compiled: z.ZodType;

  constructor(private readonly schema: z.core.$ZodType) {
    const parts = partsOf(schema);
    this.awaits = parts.some(isDeclaredAsync);
    const refinements = parts.filter(({ def }) => def.check === "custom");
    const compiled = mayGenerate() ? compileSchema?.(schema as z.ZodType) : undefined;
    // Compiled code parses a value again to word its errors, and a refinement that keeps state may then pass it.
    this.compiled = (!refinements.length && compiled) || (schema as z.ZodType);
    // Where zod cannot compile, little is lost by awaiting what only may be asynchronous. `superRefine` hides its function.
    this.async = this.awaits || (compiled === schema && refinements.some(({ def }) => !def.fn));
  }

  check(input: unknown): Checked {
    return this.compiled.safeParse(input);
  }

  passes(input: unknown): boolean {
    return passes(this.compiled, input);
  }

  /** Why a value does not pass. The standard interface says it without building an Error, which takes six times as long. */
  issuesOf(input: unknown): readonly z.core.$ZodIssue[] {
    return (this.schema["~standard"].validate(input) as { issues: z.core.$ZodIssue[] }).issues;
  }

  /** A promise only where the type awaits. */
  checkSoonest(input: unknown): Checked | Promise<Checked> {
    try {
      if (!this.async) return this.check(input);
    } catch (thrown) {
      if (!isAsyncError(thrown)) throw thrown;
      this.async = true;
    }
    return this.checkAsync(input);
  }

  async checkAsync(input: unknown): Promise<Checked> {
    const checked = await safeParseAsync(this.schema, input);
    this.output ??= describeField("", this.schema, "output");
    return checked.success ? { success: true, data: inSchemaOrder(checked.data, this.output) } : checked;
  }
}

/** zod adds each key as its rules settle, and the bytes that are written must not depend on timing. */
function inSchemaOrder(value: unknown, field: Field): unknown {
  const [item] = field.kind === "array" ? (field.fields ?? []) : [];
  if (item && Array.isArray(value)) return value.map((inner) => inSchemaOrder(inner, item));
  const fields = fieldsOf(field);
  if (!fields || !isPlainObject(value)) return value;
  const known = fields.filter(({ key }) => Object.hasOwn(value, key));
  const ordered = known.map((child) => [child.key, inSchemaOrder(value[child.key], child)]);
  return Object.fromEntries([...ordered, ...Object.entries(value), ...ordered]);
}

const checkers = /* @__PURE__ */ new WeakMap<z.core.$ZodType, Checker>();

export function checkerFor(schema: z.core.$ZodType): Checker {
  const checker = checkers.get(schema) ?? new Checker(schema);
  checkers.set(schema, checker);
  return checker;
}

/** Whether zod met a promise in a plain function, which cannot be seen beforehand. */
export function isAsyncError(thrown: unknown): boolean {
  return thrown instanceof $ZodAsyncError;
}
