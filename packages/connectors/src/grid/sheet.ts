import type { SheetRow } from "./row.js";

/** A sheet of a workbook in any format. One that is a chart has no rows. */
export interface Sheet {
  name: string;
  hidden: boolean;
  rows(): AsyncIterable<SheetRow[]>;
  /** At least the first `GLANCE_ROWS`, where they can be had for less than `rows` costs. Only their values count. */
  firstRows?(): AsyncIterable<SheetRow[]> | Iterable<SheetRow[]>;
}

/** A sheet is chosen by so many of its rows. */
export const GLANCE_ROWS = 100;
