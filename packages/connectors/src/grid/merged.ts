import { type Doubt, IntakeError } from "@intake/core";
import { readNumber } from "@intake/core/cells";
import { counted } from "@intake/core/wording";
import type { Block } from "./address.js";
import type { Cell, SheetRow } from "./row.js";

const MOST_MERGES = 4_000_000;

/** The blocks that are merged down, in a sheet that lists them apart from its rows. */
export class Merges {
  private readonly byTop = new Map<number, number[]>();
  private count = 0;

  constructor(private readonly source: string) {}

  add({ left, top, bottom }: Block): void {
    if (!(bottom > top)) return;
    if (++this.count > MOST_MERGES)
      throw new IntakeError(
        "workbook_too_large",
        `${this.source} has more than ${counted(MOST_MERGES, "merged cell")}.`,
      );
    if (!this.byTop.get(top)?.push(left, bottom)) this.byTop.set(top, [left, bottom]);
  }

  /** A row's `mergedDown`. */
  from(line: number): number[] | undefined {
    return this.byTop.get(line);
  }
}

/** An amount may be stored as text, as all are in HTML. A code such as `02134` is never summed. */
function couldBeSummed(value: Cell): boolean {
  if (typeof value !== "string") return typeof value !== "boolean";
  const reading = readNumber(value.trim());
  return !!reading && !reading.padded;
}

/** Gives each row the cells that are merged down into it. */
export class MergedCells {
  private readonly open = new Map<number, { value: Cell; bottom: number; repeats: boolean }>();

  constructor(private readonly repeatsNumbers: boolean) {}

  /** Takes the rows in order. */
  fill(row: SheetRow): void {
    const { line, values, mergedDown } = row;
    if (this.open.size === 0 && !mergedDown) return;
    for (const [column, { value, bottom, repeats }] of this.open) {
      if (line > bottom) this.open.delete(column);
      else if (repeats) values[column] ??= value;
      else if (values[column] === undefined) {
        row.withheld ??= [];
        row.withheld.push(column);
      }
    }
    for (let i = 0; mergedDown && i < mergedDown.length; i += 2) {
      const [column, bottom, value] = [mergedDown[i], mergedDown[i + 1], values[mergedDown[i]]];
      if (value !== undefined)
        this.open.set(column, { value, bottom, repeats: this.repeatsNumbers || !couldBeSummed(value) });
    }
  }
}

export const MERGED_NUMBER = {
  code: "merged_number",
  message:
    "A number is merged down into this row, and only the first row has it. " +
    'Set mergedNumbers in the Table to "repeat" to give it to each row, or to "first" to keep it so.',
};

export function mergedNumberDoubt(column: string, line: number): Doubt {
  return {
    code: MERGED_NUMBER.code,
    column,
    lines: [line, line],
    text: `A number is merged down over several rows, as in row ${line}. Only the first of them has it, since repeating it would multiply a sum.`,
    answers: [
      { label: "If it belongs to each row, as a price or an id does", table: { mergedNumbers: "repeat" } },
      { label: "If it counts once, as a total does", table: { mergedNumbers: "first" } },
    ],
  };
}
