import type { ProblemCount, ProblemExample, QuarantineEntry, Refusal, Source, Table, Want } from "@intake/core";
import { specOf, wantOf } from "@intake/core/binding";
import { detached, toJson } from "@intake/core/wording";
import { findPositions, type Position, type Spot } from "./positions.js";

/** One place where a problem occurred, and how else to find it where its line does not lead there. */
export interface Place extends ProblemExample {
  spot?: Spot & Position;
  constraint?: string;
}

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
  private readonly byCause = new Map<string, Place[]>();
  private size = 0;

  /** Takes the next entries. Pass it as a run's `onRejected`. */
  readonly add = (entries: readonly QuarantineEntry[]): void => {
    for (const { _source: source, _line: line, _byte: byte, _layout, _errors } of entries) {
      const spot = { source, sheet: _layout.sheet, line, byte };
      for (const { code, column, value, message, constraint } of _errors as Refusal[]) {
        if (this.size === MOST_IN_ALL) return;
        const key = causeKey(code, column);
        const places = this.byCause.get(key) ?? [];
        if (places.length === MOST_PER_CAUSE) continue;
        const text = typeof value === "object" && value !== null ? toJson(value) : value;
        const kept = typeof text === "string" ? clip(text, LONGEST_VALUE) : text;
        places.push({
          source,
          sheet: spot.sheet,
          line,
          value: kept,
          message: clip(message, LONGEST_MESSAGE),
          spot,
          constraint,
        });
        this.byCause.set(key, places);
        this.size++;
      }
    }
  };

  /**
   * Reads the file again, as far as the last rejected line, for the places that a line does not lead to. Below a cell
   * that spans lines the page then gives the spreadsheet's row too, and in JSON on one line the record's number.
   */
  async locate(source: Source, table: Table<unknown>): Promise<void> {
    await this.locateIn(source, wantOf(specOf(table)));
  }

  /** @internal */
  locateIn(source: Source, want: Omit<Want, "signal">): Promise<void> {
    const spots = new Set([...this.byCause.values()].flat().flatMap(({ spot }) => spot ?? []));
    return findPositions(source, want, [...spots]);
  }

  /** @internal A cause's known places. A resumed run knows those before its checkpoint only from the report's examples. */
  placesOf({ code, column, examples }: ProblemCount): Place[] {
    const places = this.byCause.get(causeKey(code, column)) ?? [];
    const first = examples.findIndex(({ source, line }) => source === places[0]?.source && line === places[0]?.line);
    if (first < 0) return [...examples, ...places];
    return first + places.length < examples.length ? examples : [...examples.slice(0, first), ...places];
  }
}
