import type { RawRecord, Records } from "../source/source.js";
import { type RowMaker, rowMaker } from "./row-maker.js";
import type { Step } from "./step.js";
import type { Workspace } from "./workspace.js";

/** The cells of the batch that a lane has last read, of which rows or lines can be made. */
export class LaneCells {
  readonly keys: string[];
  private readonly makers = new Map<readonly string[], RowMaker>();
  /** Whether the batch's text that starts with a sign has been left. */
  guarded = false;
  batch!: Records;
  private columns: unknown[][] = [];

  constructor(
    readonly steps: readonly Step[],
    readonly space: Workspace,
  ) {
    this.keys = steps.map(({ column }) => column.field.key);
  }

  reset(batch: Records): void {
    this.batch = batch;
    this.columns = [];
    this.guarded = false;
  }

  /** A field's values are made only once something needs them. */
  column(number: number): unknown[] {
    this.columns[number] ??= this.steps[number].values(this.batch);
    return this.columns[number];
  }

  /** New rows for some records, with all of their fields or only those in `keys`. */
  rows(records: readonly number[], keys: readonly string[] = this.keys): RawRecord[] {
    const numbers = keys === this.keys ? [...keys.keys()] : keys.map((key) => this.keys.indexOf(key));
    const make = this.makers.get(keys) ?? rowMaker(numbers.map((number) => this.steps[number].column.field));
    this.makers.set(keys, make);
    return make(
      numbers.map((number) => this.column(number)),
      records,
    );
  }
}
