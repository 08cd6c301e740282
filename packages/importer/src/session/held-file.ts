import type { Records, Source } from "@intake/core";
import { headersOf } from "@intake/core/checking";
import { cellUnder } from "../upload/cells.js";
import type { Pace } from "./pace.js";

/** A whole file in memory, as the batches that it was read in. A record is known by its position, from 0. */
export class HeldFile implements Source {
  readonly length: number = 0;
  readonly head: Records;
  readonly headers: string[];
  private readonly starts: number[] = [];

  private constructor(readonly batches: readonly Records[]) {
    for (const { length } of batches) {
      this.starts.push(this.length);
      this.length += length;
    }
    [this.head] = batches;
    this.headers = this.head ? headersOf(this.head) : [];
  }

  static async read(source: Source, pace: Pace, isEnough: (head: Records) => boolean): Promise<HeldFile> {
    const batches: Records[] = [];
    for await (const records of source.open({ signal: pace.signal })) {
      if (batches.push(records) === 1 && isEnough(records)) break;
      await pace.breathe(records.size ? records.end.byte / records.size : undefined);
    }
    return new HeldFile(batches);
  }

  /** Those of the head, and any that a later sheet or member adds. */
  get allHeaders(): string[] {
    return [...new Set([...this.headers, ...this.batches.flatMap(({ layout }) => layout.headers ?? [])])];
  }

  /** The same records, each batch seen through a function. */
  through(view: (records: Records) => Records): HeldFile {
    return new HeldFile(this.batches.map(view));
  }

  async *open(): AsyncGenerator<Records> {
    yield* this.batches;
  }

  /** The batch that holds a record, and the record's index in it. */
  locate(record: number): [records: Records, index: number] {
    if (!Number.isInteger(record) || record < 0 || record >= this.length)
      throw new RangeError(`The file has no record ${record}.`);
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= record) low = middle;
      else high = middle - 1;
    }
    return [this.batches[low], record - this.starts[low]];
  }

  /** A record's cell as the file has it. */
  cell(record: number, header: string): unknown {
    return cellUnder(...this.locate(record), header);
  }

  /** All of a record's cells, by header. One past the last header is named for its place. */
  cells(record: number): ReadonlyMap<string, unknown> {
    const [records, index] = this.locate(record);
    return new Map(Object.entries(records.origin(index).record ?? {}));
  }

  line(record: number): number {
    const [records, index] = this.locate(record);
    return records.line(index);
  }

  /** Where a record is, in words that do not depend on how many come before it. */
  private placeOf(record: number): string {
    const [records, index] = this.locate(record);
    const { source, sheet, section, records: path } = records.layout;
    return JSON.stringify([source, sheet, section, path, records.line(index)]);
  }

  /**
   * Where another reading of the file has the same headers: a function that finds this one's records in that, if they
   * are there.
   */
  finderIn(other: HeldFile): ((record: number) => number | undefined) | undefined {
    const tableOf = ({ head: { layout }, headers }: HeldFile): string =>
      JSON.stringify([layout.source, layout.sheet, layout.section, layout.records, headers]);
    if (tableOf(this) !== tableOf(other)) return undefined;
    let places: Map<string, number> | undefined;
    return (record) => {
      const place = this.placeOf(record);
      // Many records of a JSON file may share a line, and those never move.
      if (record < other.length && other.placeOf(record) === place) return record;
      places ??= new Map(Array.from({ length: other.length }, (_, i) => [other.placeOf(i), i]));
      return places.get(place);
    };
  }
}
