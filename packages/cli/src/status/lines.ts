import path from "node:path";
import { pairsOf } from "@intake/core/loads";
import { counted, printable } from "@intake/core/wording";
import { changesText } from "../run/outcome.js";
import { paint } from "../terminal/say.js";
import type { FeedStatus, Waiting } from "./feed-status.js";

/** How many failures, quarantines or files are listed for a feed. `--json` has all. */
const MOST = 5;

const toSecond = (time: string): string => time.replace(/\.\d+/, "");

export const feedName = ({ table, scope }: FeedStatus): string => [table, ...pairsOf(scope)].join(" ");

function loadLines({ lastLoad }: FeedStatus): string[] {
  if (!lastLoad) return ["none on record"];
  const { time, mode, files, changes, written, rejected } = lastLoad;
  const names = files.length > MOST ? `${counted(files.length, "file")}, the last ${files.at(-1)}` : files.join(", ");
  const rows = changes ? changesText(changes) : `${counted(written, "row")} written`;
  return [`${toSecond(time)}  ${mode} of ${names}`, `${rows}, ${counted(rejected, "rejected", "rejected")}`];
}

function shortPath(file: string): string {
  const relative = path.isAbsolute(file) ? path.relative(".", file) : file;
  return relative.startsWith("..") ? file : relative;
}

function waitingLine({ time, records, quarantine, found }: Waiting): string {
  const place = quarantine === null ? "a quarantine whose name is not on record" : shortPath(quarantine);
  const where = found === false ? `written to ${place}, and not found there now` : `in ${place}`;
  return `${toSecond(time)}  ${counted(records, "record")} ${where}`;
}

const lastFew = (lines: string[], all: string): string[] =>
  lines.length > MOST ? [`${all}. The last ${MOST}:`, ...lines.slice(-MOST)] : lines;

/** One feed, for a person. Names come from senders, so no control character in them is passed on. */
export function linesOf(feed: FeedStatus): string[] {
  const { failures, waiting, quiet } = feed;
  const part = (label: string, lines: string[], style?: "red" | "yellow"): string[] =>
    lines.map((line, i) => {
      const text = `  ${(i === 0 ? label : "").padEnd(11)}${printable(line)}`;
      return style ? paint(style, text, process.stdout) : text;
    });
  const failed = failures.map(({ time, code, file }) => `${toSecond(time)}  ${code}${file ? `: ${file}` : ""}`);
  const records = waiting.reduce((sum, it) => sum + it.records, 0);
  return [
    paint("bold", printable(feedName(feed)), process.stdout),
    ...part("last load", loadLines(feed), quiet ? "red" : undefined),
    ...part("failed", lastFew(failed, counted(failed.length, "time")), "red"),
    ...part(
      "waiting",
      lastFew(waiting.map(waitingLine), `${counted(records, "record")} of ${counted(waiting.length, "run")}`),
      "yellow",
    ),
  ];
}
