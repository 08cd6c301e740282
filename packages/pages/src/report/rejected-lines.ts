import type { ProblemCount, ProblemExample, QuarantineEntry } from "@intake/core";
import { detached, toJson } from "@intake/core/wording";

const MOST_PER_CAUSE = 1000;
const MOST_IN_ALL = 10_000;
const LONGEST_VALUE = 200;
const LONGEST_MESSAGE = 1000;

const clip = (text: string, longest: number): string =>
  detached(text.length > longest ? `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, "")}…` : text);

/** As in a report, the items of an array count as one column. */
const causeKey = (code: string, column: string | undefined): string => `${code} ${column?.replace(/\[\d+\]/g, "[]")}`;

/**
 * Remembers where a run's problems were, for `reportPage`: the first 1,000 of each cause, and 10,000 in all. It keeps
 * only each entry's place and errors, in which sensitive values are already masked, and never a record's text.
 */
export class RejectedLines {
  private readonly byCause = new Map<string, ProblemExample[]>();
  private size = 0;

  /** Takes the next entries. Pass it as a run's `onRejected`. */
  readonly add = (entries: readonly QuarantineEntry[]): void => {
    for (const { _source: source, _line: line, _errors } of entries) {
      for (const { code, column, value, message } of _errors) {
        if (this.size === MOST_IN_ALL) return;
        const key = causeKey(code, column);
        const places = this.byCause.get(key) ?? [];
        if (places.length === MOST_PER_CAUSE) continue;
        const text = typeof value === "object" && value !== null ? toJson(value) : value;
        const kept = typeof text === "string" ? clip(text, LONGEST_VALUE) : text;
        places.push({ source, line, value: kept, message: clip(message, LONGEST_MESSAGE) });
        this.byCause.set(key, places);
        this.size++;
      }
    }
  };

  /** @internal A cause's known places. A resumed run knows those before its checkpoint only from the report's examples. */
  placesOf({ code, column, examples }: ProblemCount): ProblemExample[] {
    const places = this.byCause.get(causeKey(code, column)) ?? [];
    const first = examples.findIndex(({ source, line }) => source === places[0]?.source && line === places[0]?.line);
    if (first < 0) return [...examples, ...places];
    return first + places.length < examples.length ? examples : [...examples.slice(0, first), ...places];
  }
}
