import type { DateOrder } from "./date.js";
import type { DecimalMark } from "./number.js";

/** How one column of one file writes its numbers and dates. What is absent, the file did not show. */
export interface Spelling {
  decimal?: DecimalMark;
  /** A currency sign, or `%`. */
  unit?: string;
  dateOrder?: DateOrder;
  /** The order of dates with dots, where it is not day-first. */
  dottedOrder?: DateOrder;
}
