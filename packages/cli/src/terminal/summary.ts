import type { ProblemCount, Report } from "@intake/core";
import { counted } from "@intake/core/wording";
import { say } from "./say.js";

const MOST_GROUPS = 15;

function sayGroups(title: string, groups: readonly ProblemCount[], style: "red" | "yellow"): void {
  if (groups.length === 0) return;
  say();
  say(title, "bold");
  for (const { code, column, count, examples } of groups.slice(0, MOST_GROUPS)) {
    say(`  ${column === undefined ? "" : `${column}: `}${code} (${counted(count, "time")})`, style);
    for (const { source, line, message } of examples)
      say(`    ${line === undefined ? "" : `${source}:${line}  `}${message}`);
  }
  if (groups.length > MOST_GROUPS)
    say(`  and ${counted(groups.length - MOST_GROUPS, "more kind")}; --report lists them all.`);
}

/** The counts, and the problems grouped by column and cause. */
export function saySummary(report: Report): void {
  const { read, accepted, rejected, filtered, skipped, seconds } = report;
  const counts = [counted(accepted, "accepted", "accepted"), counted(rejected, "rejected", "rejected")];
  if (filtered > 0) counts.push(counted(filtered, "filtered", "filtered"));
  const lines = skipped > 0 ? ` Skipped ${counted(skipped, "line")} with no record.` : "";
  say(`Read ${counted(read, "record")} in ${seconds.toFixed(2)} s: ${counts.join(", ")}.${lines}`);
  sayGroups("Errors", report.errors, "red");
  sayGroups("Warnings", report.warnings, "yellow");
}
