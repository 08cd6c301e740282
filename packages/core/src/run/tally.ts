import { addMeasure, type Measure } from "../load/measures.js";
import type { Problem } from "../rejection/rejection.js";
import type { Heading, ProblemCount, Report, SkippedLines } from "../rejection/report.js";
import { detached, quote } from "../rejection/wording.js";

const EXAMPLES = 3;
const MOST_STRETCHES = 100;
const MOST_HEADINGS = 1000;
const FIRST_GROUPS = 12;
const MOST_GROUPS = 2000;
const LONGEST_EXAMPLE = 200;
/** These are facts about a file, so meeting one again in another shard does not make two. */
const COUNTED_ONCE = "unknown_column";

/** What a report counts, and what each table of each file holds. It is JSON, and two of them add up. */
export type Counts = Omit<Report, "seconds" | "time" | "inputs" | "unmet"> & { measures?: Measure[] };

/** A file, and the sheet in it. */
export type Where = { source: string; sheet?: string };

const NUMBERS = ["read", "accepted", "rejected", "filtered", "written", "skipped"] as const;

/** A value that is small and is JSON, as a report holds it. */
function exampleValue(value: unknown): unknown {
  if (typeof value === "string")
    return detached(value.length > LONGEST_EXAMPLE ? `${value.slice(0, LONGEST_EXAMPLE)}…` : value);
  return value == null || typeof value === "number" || typeof value === "boolean" ? value : quote(value);
}

/** Problems counted by code and column. */
class Groups {
  private readonly groups = new Map<string, ProblemCount>();

  /** The same few problems come in record after record, and are found here with no key to build. */
  private readonly first: ProblemCount[] = [];

  constructor(private readonly once?: string) {}

  private group(code: string, exact: string | undefined): ProblemCount {
    for (const known of this.first) if (known.code === code && known.column === exact) return known;
    // The items of an array count as one column, and so do all columns past the bound.
    let column = exact?.includes("[") ? exact.replace(/\[\d+\]/g, "[]") : exact;
    if (this.groups.size >= MOST_GROUPS && !this.groups.has(`${code} ${column}`)) column = undefined;
    let group = this.groups.get(`${code} ${column}`);
    if (!group) {
      group = column === undefined ? { code, count: 0, examples: [] } : { code, column, count: 0, examples: [] };
      this.groups.set(`${code} ${column}`, group);
      if (this.first.length < FIRST_GROUPS) this.first.push(group);
    }
    return group;
  }

  note({ code, column, value, message }: Problem, place: (Where & { line: number }) | undefined, times = 1): void {
    const group = this.group(code, column);
    if (code === this.once && group.count > 0) return;
    group.count += times;
    if (group.examples.length >= (place ? EXAMPLES : 1)) return;
    group.examples.push({
      ...place,
      ...(value === undefined ? {} : { value: exampleValue(value) }),
      message: detached(message),
    });
  }

  add(others: readonly ProblemCount[], lineShift: number): void {
    for (const { code, column, count, examples } of others) {
      const group = this.group(code, column);
      if (code === this.once && group.count > 0) continue;
      group.count += count;
      for (const example of examples) {
        if (group.examples.length >= (example.line === undefined ? 1 : EXAMPLES)) break;
        group.examples.push(example.line === undefined ? example : { ...example, line: example.line + lineShift });
      }
    }
  }

  /** The commonest first. */
  list(): ProblemCount[] {
    const named = [...this.groups].sort(([a, x], [b, y]) => y.count - x.count || (a < b ? -1 : 1));
    return named.map(([, group]) => ({ ...group, examples: [...group.examples] }));
  }
}

/** The running counts of a run. */
export class Tally {
  read = 0;
  accepted = 0;
  rejected = 0;
  filtered = 0;
  written = 0;
  skipped = 0;
  private skippedLines: Counts["skippedLines"] = [];
  private headings = new Map<string, Required<Counts>["headings"][number]>();
  readonly measures: Measure[] = [];
  errors = new Groups();
  warnings = new Groups(COUNTED_ONCE);

  /** Joins a stretch to the one before where it can, so that the list does not depend on where batches are cut. */
  noteSkipped(where: Where, { from, to, reason }: SkippedLines): void {
    const { skippedLines } = this;
    const last = skippedLines.at(-1);
    const sameTable = last?.source === where.source && last.sheet === where.sheet;
    if (sameTable && last.reason === reason && last.to + 1 === from) last.to = to;
    else if (skippedLines.length < MOST_STRETCHES) skippedLines.push({ ...where, from, to, reason });
  }

  noteHeading(heading: Where & Heading): void {
    if (this.headings.size < MOST_HEADINGS && !this.headings.has(heading.text))
      this.headings.set(heading.text, { ...heading, text: detached(heading.text) });
  }

  /** Adds another tally, whose lines were counted from `lineShift` lines further on. */
  add(other: Counts, lineShift = 0): void {
    for (const name of NUMBERS) this[name] += other[name];
    for (const { from, to, reason, ...where } of other.skippedLines ?? []) {
      this.noteSkipped(where, { from: from + lineShift, to: to + lineShift, reason });
    }
    for (const heading of other.headings ?? []) this.noteHeading({ ...heading, line: heading.line + lineShift });
    for (const measure of other.measures ?? []) addMeasure(this.measures, measure, lineShift);
    this.errors.add(other.errors, lineShift);
    this.warnings.add(other.warnings, lineShift);
  }

  counts(): Counts {
    const { read, accepted, rejected, filtered, written, skipped } = this;
    return {
      read,
      accepted,
      rejected,
      filtered,
      written,
      skipped,
      skippedLines: this.skippedLines.map((it) => ({ ...it })),
      ...(this.headings.size > 0 && { headings: [...this.headings.values()] }),
      errors: this.errors.list(),
      warnings: this.warnings.list(),
      measures: [...this.measures],
    };
  }

  clear(): void {
    Object.assign(this, new Tally());
  }
}
