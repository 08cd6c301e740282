import { REACH, type TextRow } from "../fate/lines.js";

/** A stretch of blank rows that the Format left out. */
export class Gap implements TextRow {
  readonly cells: string[] = [];

  constructor(
    readonly line: number,
    readonly endLine: number,
  ) {}
}

/** The rows around the place that is being read. How many it holds depends on the rows alone, never on their chunks. */
export class RowWindow<Row extends TextRow> {
  slots: (Row | Gap)[] = [];
  /** The index of the first slot that has not been dealt with. */
  at = 0;
  private ended = false;
  private nextLine: number | undefined;
  private readonly chunks: AsyncIterator<readonly Row[]>;

  /** `firstLine` is where blank rows before the first one start. */
  constructor(chunks: AsyncIterable<readonly Row[]>, firstLine: number | undefined) {
    this.chunks = chunks[Symbol.asyncIterator]();
    this.nextLine = firstLine;
  }

  private async has(index: number): Promise<boolean> {
    while (index >= this.slots.length && !this.ended) {
      const { done, value } = await this.chunks.next();
      this.ended = !!done;
      for (const row of done ? [] : value) {
        const { line, endLine = line + 1 } = row;
        if (this.nextLine !== undefined && line > this.nextLine) this.slots.push(new Gap(this.nextLine, line));
        this.slots.push(row);
        this.nextLine = endLine;
      }
    }
    return index < this.slots.length;
  }

  /**
   * Reads on for a batch of so many rows or cells past the line `from`, which is `full` at an index. It
   * ends there if twice `REACH` rows follow, and else takes them too, as the `last`.
   */
  async fill(rows: number, cells: number, width = 0, from = 0): Promise<{ full: number; end: number; last: boolean }> {
    const passed = Math.max(0, this.at - REACH);
    this.slots.splice(0, passed);
    this.at -= passed;
    let end = this.at;
    for (let count = 0, size = 0; count < rows && size < cells; end++) {
      if (end >= this.slots.length && !(await this.has(end))) break;
      if (this.slots[end].line < from) continue;
      count++;
      size += Math.max(width, this.slots[end].cells.length);
    }
    const last = !(await this.has(end + 2 * REACH));
    return { full: end, end: last ? this.slots.length : end, last };
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
