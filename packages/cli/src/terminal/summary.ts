import type { ProblemCount, ProblemExample, Report } from "@intake/core";
import { counted } from "@intake/core/wording";
import { say } from "./say.js";

const MOST_GROUPS = 15;
const MOST_RANGES = 8;

const tableName = ({ source, sheet }: ProblemExample | Report["skippedLines"][number]): string =>
  sheet === undefined ? `${source}` : `${source}#${sheet}`;

function sayGroups(title: string, groups: readonly ProblemCount[], style: "red" | "yellow"): void {
  if (groups.length === 0) return;
  say();
  say(title, "bold");
  for (const { code, column, count, examples } of groups.slice(0, MOST_GROUPS)) {
    say(`  ${column === undefined ? "" : `${column}: `}${code} (${counted(count, "time")})`, style);
    for (const example of examples)
      say(`    ${example.line === undefined ? "" : `${tableName(example)}:${example.line}  `}${example.message}`);
  }
  if (groups.length > MOST_GROUPS)
    say(`  and ${counted(groups.length - MOST_GROUPS, "more kind")}; --report lists them all.`);
}

/** The lines that held no record, by file and reason. */
function saySkipped({ skipped, skippedLines }: Report): void {
  const groups = new Map<string, string[]>();
  for (const lines of skippedLines) {
    const { from, to, reason } = lines;
    const name = `${tableName(lines)}  ${reason}`;
    groups.set(name, [...(groups.get(name) ?? []), from === to ? String(from) : `${from}-${to}`]);
  }
  for (const [name, ranges] of [...groups].slice(0, MOST_GROUPS)) {
    const more = ranges.length > MOST_RANGES ? " and more" : "";
    say(
      `  ${name}: ${/^\d+$/.test(ranges.join()) ? "line" : "lines"} ${ranges.slice(0, MOST_RANGES).join(", ")}${more}`,
    );
  }
  if (groups.size > MOST_GROUPS) say(`  and others of the ${counted(skipped, "line")}; --report lists more.`);
}

/** The counts, and the problems grouped by column and cause. */
export function saySummary(report: Report): void {
  const { read, accepted, rejected, filtered, skipped, seconds } = report;
  const counts = [counted(accepted, "accepted", "accepted"), counted(rejected, "rejected", "rejected")];
  if (filtered > 0) counts.push(counted(filtered, "filtered", "filtered"));
  const lines = skipped > 0 ? ` Skipped ${counted(skipped, "line")} with no record.` : "";
  say(`Read ${counted(read, "record")} in ${seconds.toFixed(2)} s: ${counts.join(", ")}.${lines}`);
  saySkipped(report);
  sayGroups("Errors", report.errors, "red");
  sayGroups("Warnings", report.warnings, "yellow");
}
