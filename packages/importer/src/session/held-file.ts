import type { Records, Source } from "@intake/core";
import { headersOf } from "@intake/core/checking";
import { toJson } from "@intake/core/wording";
import type { Pace } from "./pace.js";

/** A cell as the customer sees it. */
export function textOf(cell: unknown): string {
  return cell == null ? "" : typeof cell === "object" ? String(toJson(cell)) : String(cell);
}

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

  static async read(source: Source, pace: Pace): Promise<HeldFile> {
    const batches: Records[] = [];
    for await (const records of source.open({ signal: pace.signal })) {
      batches.push(records);
      await pace.breathe(records.size ? records.end.byte / records.size : undefined);
    }
    return new HeldFile(batches);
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
    const [records, index] = this.locate(record);
    const { headers } = records.layout;
    if (headers) return headers.includes(header) ? records.cell(index, headers.indexOf(header)) : undefined;
    const cells = records.object(index);
    return Object.hasOwn(cells, header) ? cells[header] : undefined;
  }

  line(record: number): number {
    const [records, index] = this.locate(record);
    return records.line(index);
  }
}
