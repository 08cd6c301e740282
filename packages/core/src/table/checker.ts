import { z } from "zod";

export type Checked = z.ZodSafeParseResult<unknown>;

/** Runs a zod type's rules, compiled where zod can. */
export class Checker {
  /** The type may await, so rows must go through `checkAsync`. Trying it without would leak a rejected promise. */
  async = false;
  /** It is known to await, and is not just beyond the compiler. */
  readonly awaits: boolean = false;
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

  checkAsync(input: unknown): Promise<Checked> {
    return z.safeParseAsync(this.schema, input);
  }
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
