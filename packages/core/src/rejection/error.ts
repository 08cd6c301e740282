import type { AnyCode, Code } from "./codes.js";
import type { Report } from "./report.js";

const BRAND = Symbol.for("intake.error");

/** A failure that ends a run. Programs match on `code`; `message` tells a person the cause and the fix. */
export class IntakeError extends Error {
  override readonly name = "IntakeError";
  /** To compare it with a code of your own, add that to `Codes`. */
  readonly code: Code;
  /** What the run had counted when it failed. */
  declare report?: Report;

  constructor(code: AnyCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code as Code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Holds across copies of the package, such as the command's and the one that a schema module imports. */
  static override [Symbol.hasInstance](value: unknown): value is IntakeError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The code of a system error, such as `ENOENT`. */
export function systemCode(thrown: unknown): string | undefined {
  return (thrown as { code?: string } | undefined)?.code;
}

export function inputChanged(name: string): IntakeError {
  return new IntakeError("input_changed", `${name} changed while it was read. Run again once it is complete.`);
}

export function cannotResume(reason: string): IntakeError {
  return new IntakeError(
    "cannot_resume",
    `The run cannot be resumed: ${reason}. Run without \`checkpoint.resume\` to start afresh.`,
  );
}

/** Anything that was thrown, as the failure of a run. */
export const asIntakeError = (cause: unknown): IntakeError =>
  cause instanceof IntakeError ? cause : new IntakeError("run_failed", messageOf(cause), { cause });
