import type { Language } from "./months.js";

export const COUNT_FORMATS = ["epoch-seconds", "epoch-milliseconds", "excel-serial", "excel-serial-1904"] as const;

/** A `format` for dates that are written as a count: from 1970, or in days as a spreadsheet keeps them. */
export type CountFormat = (typeof COUNT_FORMATS)[number];

export const countFormatOf = (format: unknown): CountFormat | undefined => COUNT_FORMATS.find((it) => it === format);

/** The options of a column that say how its cells are read, and that no file's own cells can show. */
export interface CellOptions {
  /** Cells that mean null, besides the empty one. */
  nulls?: readonly string[];
  /** False keeps the spaces around a text cell. */
  trim?: boolean;
  /** Lets a number start with zeros, as in `0042`. */
  padded?: boolean;
  /** Which of the marks `DR` and `CR` makes an amount negative. Without it, amounts that have either are refused. */
  negative?: "DR" | "CR";
  /** The file's words for the values of an enum or a boolean, such as `{ Aktiv: "active" }`. */
  values?: Readonly<Record<string, unknown>>;
  /** Takes off what keeps a spreadsheet from changing a cell: the apostrophe of `'02134`, and `="…"`. */
  armour?: boolean;
  /** The zone of times that have no offset, such as `Europe/Berlin`. */
  timeZone?: string;
  /** Which moment to take for a local time that a change of the clocks skipped or repeated. Without it, that time is refused. */
  clockChange?: "earlier" | "later";
  /** The first of the hundred years that two-digit years stand for. With 1930, `30` is 1930 and `29` is 2029. */
  firstYear?: number;
  /** The language of month names that have two meanings: `listopad` is November in `pl`, and October in `hr`. */
  language?: Language;
}
