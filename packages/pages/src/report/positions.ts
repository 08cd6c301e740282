import type { Records, Source, Want } from "@intake/core";

/** Where a rejected record starts. */
export interface Spot {
  source: string;
  sheet?: string;
  line: number;
  byte?: number;
}

/** How to find a record that its line does not lead to. */
export interface Position {
  /** Its row in a spreadsheet, which gives a record one row however many lines it spans. */
  row?: number;
  /** Its number from 1, where it shares its line with other records. */
  number?: number;
}

const lineBreaks = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Follows one file's records, and gives each wanted spot its position. */
class Follower {
  private count = 0;
  private lastLine = 0;
  /** The lines so far that continue a cell, and so have no row of their own. */
  private continued: number;
  /** The spots on the last line, as long as no other record has been seen on it. */
  private alone: Position[] = [];

  constructor(
    readonly layout: Records["layout"],
    private readonly byLine: Map<number, (Spot & Position)[]>,
  ) {
    this.continued = lineBreaks((layout.headerCells ?? layout.headers ?? []).join(""));
  }

  /** Gives the number of spots that it has found. */
  take(records: Records): number {
    let found = 0;
    for (let record = 0; record < records.length; record++) {
      const line = records.line(record);
      const waiting = this.byLine.get(line);
      const byte = waiting && records.origin(record).byte;
      const spots = waiting?.filter((it) => it.byte === byte) ?? [];
      const isShared = line === this.lastLine;
      if (isShared) for (const spot of this.alone) spot.number = this.count;
      [this.lastLine, this.alone] = [line, isShared ? [] : spots];
      this.count++;
      for (const spot of spots) {
        if (isShared) spot.number = this.count;
        else if (this.layout.dialect && this.continued > 0) spot.row = line - this.continued;
      }
      found += spots.length;
      const next = record + 1 < records.length ? records.line(record + 1) : records.end.line;
      if (this.layout.dialect && next > line + 1) this.continued += lineBreaks(records.origin(record).raw);
    }
    return found;
  }
}

/** Reads a Source until it has passed every spot, and sets the position of those that need one. */
export async function findPositions(
  source: Source,
  want: Omit<Want, "signal">,
  spots: (Spot & Position)[],
): Promise<void> {
  // In a workbook the line is the row.
  const wanted = spots.filter((it) => it.sheet === undefined && it.source.startsWith(source.bytes?.name ?? ""));
  const done = new AbortController();
  let left = wanted.length;
  let follower: Follower | undefined;
  if (left === 0) return;
  try {
    for await (const records of source.open({ ...want, signal: done.signal })) {
      const { layout } = records;
      if (follower?.layout !== layout) {
        const byLine = new Map<number, Spot[]>();
        for (const spot of wanted.filter((it) => it.source === layout.source))
          (byLine.get(spot.line) ?? byLine.set(spot.line, []).get(spot.line))?.push(spot);
        follower = new Follower(layout, byLine);
      }
      left -= follower.take(records);
      if (left <= 0) return;
    }
  } catch {
    // The run stopped at the same fault, and has said so. The spots before it have their positions.
  } finally {
    done.abort();
  }
}
