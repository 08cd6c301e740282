import type { Records } from "@intake/core";
import { type Above, filledDown, type ShapeReaders } from "@intake/core/binding";
import { toJson } from "@intake/core/wording";
import { changed } from "../upload/changes.js";
import type { Change } from "../upload/choices.js";
import type { HeldFile } from "./held-file.js";

/** One batch, under a Table with `fillDown`. */
interface Stretch {
  first: number;
  changes: Map<number, Change>;
  /** The cells above its first record. */
  above: Above;
  carried?: Records["carried"];
  isStale?: boolean;
}

/** The cells that each record takes from those above it, kept right as records change. */
export class CellsAbove {
  private readonly stretches = new Map<Records, Stretch>();
  private readonly last: Above = {};

  constructor(
    private readonly file: HeldFile,
    private readonly readerOf: (records: Records) => ShapeReaders,
  ) {}

  /** Takes the file's next batch, and gives it with its cells from above. */
  add(records: Records, first: number): Records {
    const above = { ...this.last };
    const filled = filledDown(this.readerOf(records), records, this.last);
    if (filled !== records) this.stretches.set(records, { first, changes: new Map(), above, carried: filled.carried });
    return filled;
  }

  of(records: Records): Records["carried"] {
    return this.stretches.get(records)?.carried ?? records.carried;
  }

  note(record: number, change: Change | undefined): void {
    const [records, index] = this.file.locate(record);
    const stretch = this.stretches.get(records);
    if (change) stretch?.changes.set(index, change);
    else stretch?.changes.delete(index);
    if (stretch) stretch.isStale = true;
  }

  /** Carries the changes down. It gives each record that now takes other cells, with its own change. */
  *settle(): Generator<[record: number, change: Change | undefined]> {
    let above: Above | undefined;
    for (const [records, stretch] of this.stretches) {
      if (!stretch.isStale && (!above || toJson(above.cells) === toJson(stretch.above.cells))) {
        above = undefined;
        continue;
      }
      stretch.above = above ?? stretch.above;
      above = { ...stretch.above };
      const before = stretch.carried;
      const { carried } = filledDown(this.readerOf(records), changed(records, stretch.changes), above);
      [stretch.carried, stretch.isStale] = [carried, false];
      for (let index = 0; index < records.length; index++)
        if (toJson(carried?.(index)) !== toJson(before?.(index)))
          yield [stretch.first + index, stretch.changes.get(index)];
    }
  }
}
