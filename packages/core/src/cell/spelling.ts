import type { DateOrder } from "./date.js";
import type { Language } from "./months.js";
import type { DecimalMark } from "./number.js";

/** What a spelling that was not pinned rests on. */
export interface Basis {
  /** How many cells fit only this spelling. */
  telling: number;
  /** The columns that those cells are in, where the column has none of its own. */
  lentBy?: string[];
  /** It is the usual spelling, but the file shows the other too, so it needs evidence like any other. */
  contested?: boolean;
}

/** How one column of one file writes its numbers and dates. What is absent, the file did not show. */
export interface Spelling {
  decimal?: DecimalMark;
  /** No mark is settled, and each number of the head has one, as where a database gives all three places. */
  marked?: true;
  /** A currency sign, or `%`. */
  unit?: string;
  dateOrder?: DateOrder;
  /** The order of dates with dots, where it is not day-first. */
  dottedOrder?: DateOrder;
  /** The language of its month names, where one of them has two meanings. */
  language?: Language;
  /** The evidence for the decimal mark, and for the date order or the language. */
  basis?: { decimal?: Basis; date?: Basis };
}

/** How many distinct values one telling cell may settle. More, and it is as likely a typo as the rule. */
export const SETTLED_PER_CELL = 100;

export const inProportion = (values: number, telling: number): boolean => values <= SETTLED_PER_CELL * telling;
