import type { Cells } from "../fate/cells.js";
import { END, type Near, REACH } from "../fate/lines.js";
import { afterLineEnd, lineEnd } from "../scan/lines.js";
import type { Scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import { BEHIND_BYTES } from "../source/text-cursor.js";
import { type Splitter, textOf } from "./splitter.js";

/** A scan has this many bytes after the start of its last record, and the last of a file are never split between two. */
export const TAIL_BYTES = BEHIND_BYTES;
/** What a line sees of the lines around it. It is less than what every scan has on each side. */
const REACH_BYTES = BEHIND_BYTES - 8;

/** The text on both sides of a scan's records. */
export interface Margins {
  /** The bytes before them, from the start of the file if they are fewer than `BEHIND_BYTES`. */
  behind: Uint8Array;
  /** The scan's bytes are all that is left of the file. */
  final: boolean;
}

/** A scan's records as cells, with those just before and after it. They are split only when they are asked for. */
export class ScannedLines {
  private readonly known = new Map<number, Cells>();
  private before: { found: Scan; shift: number } | undefined;
  private after: Scan | undefined;

  constructor(
    private readonly found: Scan,
    private readonly splitter: Splitter,
    private readonly margins: Margins,
  ) {}

  /** The scan that holds a record, its index there, and where that scan starts. */
  private place(index: number): [found: Scan, record: number, shift: number] {
    const { found, splitter } = this;
    const { behind, final } = this.margins;
    if (index >= found.count) {
      const rest = found.bytes.subarray(found.next, found.next + TAIL_BYTES);
      this.after ??= splitter.scan(rest, { final: final && rest.length < TAIL_BYTES });
      return [this.after, index - found.count, found.next];
    }
    if (index >= 0) return [found, index, 0];
    const whole = behind.length < BEHIND_BYTES ? behind : behind.subarray(afterLineEnd(behind, lineEnd(behind, 0)));
    this.before ??= { found: splitter.scan(whole, { final: true }), shift: -whole.length };
    return [this.before.found, this.before.found.count + index, this.before.shift];
  }

  private split(found: Scan, record: number): Cells {
    const cells = cellsAt(found, record, this.splitter.syntax);
    return this.splitter.rejoin?.(textOf(found, record), cells) ?? cells;
  }

  cells(index: number): Cells {
    let cells = this.known.get(index);
    if (!cells) {
      const [found, record] = this.place(index);
      cells = this.split(found, record);
      if (this.known.size > 4 * REACH) this.known.clear();
      this.known.set(index, cells);
    }
    return cells;
  }

  /** Whether the end of the file is within a line's reach. */
  private seesEnd(index: number, start: number): boolean {
    const { bytes, next, count } = this.found;
    return this.margins.final && (bytes.length - start < REACH_BYTES || (index === count - 1 && next === bytes.length));
  }

  near(index: number): Near {
    const start = this.found.starts[index];
    return (offset) => {
      if (offset === 0) return this.cells(index);
      const [{ count, starts, stops }, record, shift] = this.place(index + offset);
      if (Math.abs(offset) > REACH || record < 0 || record > count) return undefined;
      if (record === count) return this.seesEnd(index, start) ? END : undefined;
      const seen =
        offset < 0 ? start - starts[record] - shift < REACH_BYTES : stops[record] + shift - start < REACH_BYTES;
      return seen ? this.cells(index + offset) : undefined;
    };
  }

  between(from: number, to: number): Cells[] {
    return Array.from({ length: to - from }, (_, i) => this.split(this.found, from + i));
  }
}
