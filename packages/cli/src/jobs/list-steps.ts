import { printable } from "@intake/core/wording";
import type { StepStatus } from "@intake/steps";
import stringWidth from "string-width";

const HEADINGS = ["STEP", "STATE", "STARTED", "TOOK", "ATTEMPTS", "ERROR"];

function cellsOf({ step, state, startedAt, seconds, attempts, error }: StepStatus): string[] {
  const took = seconds === undefined ? "" : `${seconds.toFixed(2)} s`;
  return [step, state, startedAt?.replace(/\.\d+/, "") ?? "", took, String(attempts || ""), printable(error ?? "")];
}

/** Prints each step's last state and time, on stdout. */
export function listSteps(steps: readonly StepStatus[], { json }: { json?: boolean }): void {
  const rows = [HEADINGS, ...steps.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
  const padded = (cell: string, column: number): string => cell + " ".repeat(widths[column] - stringWidth(cell));
  const table = rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
  process.stdout.write(`${json ? JSON.stringify(steps) : table}\n`);
}
