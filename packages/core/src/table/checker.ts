import { z } from "zod";
import { describeField, type Field, fieldsOf } from "../cell/field.js";
import { isPlainObject } from "../cell/parse-json.js";

export type Checked = z.ZodSafeParseResult<unknown>;

/** Runs a zod type's rules, compiled where zod can. */
export class Checker {
  /** The type may await, so rows must go through `checkAsync`. Trying it without would leak a rejected promise. */
  async = false;
  /** It is known to await, and is not just beyond the compiler. */
  readonly awaits: boolean = false;
  private output: Field | undefined;
  private readonly compiled: z.ZodType;

  constructor(private readonly schema: z.core.$ZodType) {
    this.compiled = schema as z.ZodType;
    try {
      this.compiled = z.compile(schema as z.ZodType, { strict: true });
    } catch (error) {
      this.awaits = (error as Error).name === "ZodCompileAsyncError";
      // Only a refusal to evaluate shows that the whole type was gone through, and nothing async met.
      this.async = !/failed to evaluate/.test((error as Error).message);
    }
  }

  check(input: unknown): Checked {
    return this.compiled.safeParse(input);
  }

  async checkAsync(input: unknown): Promise<Checked> {
    const checked = await z.safeParseAsync(this.schema, input);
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

const checkers = new WeakMap<z.core.$ZodType, Checker>();

export function checkerFor(schema: z.core.$ZodType): Checker {
  const checker = checkers.get(schema) ?? new Checker(schema);
  checkers.set(schema, checker);
  return checker;
}

/** Whether zod met a promise in a plain function, which cannot be seen beforehand. */
export function isAsyncError(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.message.startsWith("Encountered Promise during synchronous parse");
}
