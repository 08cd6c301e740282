import type { SkippedLines } from "../rejection/report.js";

/** Adds some lines to those that were skipped. */
export function noteSkipped(list: SkippedLines[], from: number, to: number, reason: string): void {
  const last = list.at(-1);
  if (last?.reason === reason && last.to + 1 === from) last.to = to;
  else list.push({ from, to, reason });
}

export const countSkipped = (list: readonly SkippedLines[]): number =>
  list.reduce((sum, { from, to }) => sum + to - from + 1, 0);
