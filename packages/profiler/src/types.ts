import type { ColumnOptions, Dialect, Findings } from "@intake/core";
import type { TypeName } from "@intake/core/cells";

/** What a column holds: one of core's types that cells can show, or `empty` where no record has a value. */
export type ColumnType = Exclude<TypeName, "bigint" | "instant" | "union" | "unknown"> | "empty";

/** Where a record is. */
export interface RecordLocation {
  /** Present where the profile is of several files. */
  source?: string;
  line: number;
  /** The record's number, from 1. Present where lines and records are out of step, as after a cell that spans lines. */
  record?: number;
}

/** One cell and where it is. */
export interface Sighting extends RecordLocation {
  /** Shortened if it is long, and `***` in a sensitive column. It is not escaped. */
  cell: string;
}

/** A value and how often it occurs. */
export interface ValueCount {
  value: string;
  count: number;
}

/** One bar of a histogram: the values from `from` up to, but without, `to`. Dates and times are ISO strings. */
export interface Bin {
  from: number | string;
  to: number | string;
  count: number;
}

/** What a Table must say of a column, because a run would otherwise get it wrong. The names are the Table's. */
export type Pins = Omit<ColumnOptions, "header" | "sensitive">;

/** One of the things that a column's cells could mean. */
export interface Meaning {
  /** Such as "day-first". */
  name: string;
  type: ColumnType;
  /** For `datetime`, where they differ from the column's. */
  zones?: ColumnProfile["zones"];
  /** The column's pins that must go. */
  unpins?: (keyof Pins)[];
  /** Cells such as "N/A", which text keeps, would then be null. */
  nullable?: boolean;
  pins: Pins;
  /** How many of the sample's cells a run would then reject, where some may mean no value. */
  rejects?: number;
}

/** Why a column that looks like numbers or dates is text. */
export interface TextReason {
  code:
    | "leading_zero"
    | "unsafe_integer"
    | "phone_number"
    | "code"
    | "mixed_units"
    | "mixed_spellings"
    | "mixed_types"
    | "ambiguous_date"
    | "ambiguous_number"
    | "lone_value"
    | "year_month"
    | "rounded_code"
    | "dotted_code"
    | "swapped_dates"
    | "open_century"
    | "past_midnight"
    | "thin_evidence"
    | "unpinnable"
    | "ambiguous_zone"
    | "ambiguous_month"
    | "currency_or_code"
    | "unread_dates"
    | "zone_or_time"
    | "quoted";
  /** How many cells show it. */
  count: number;
  /** The first of `sightings`. */
  example?: Sighting;
  /** The first few of those cells. */
  sightings: Sighting[];
  /** What else the column could be, for a person to choose. */
  meanings: Meaning[];
}

/** Cells that fit their column's type, and yet may not mean what it makes of them. */
export interface ValueDoubt {
  code:
    | "rounded_code"
    | "dotted_code"
    | "odd_places"
    | "grouping_assumed"
    | "negative_assumed"
    | "exact_decimal"
    | "compact_dates"
    | "day_serials"
    | "epoch_times"
    | "sentinel_dates"
    | "sentinel_numbers"
    | "other_era"
    | "birth_century"
    | "lent_order"
    | "lone_letter"
    | "postcode";
  /** How many cells show it. */
  count: number;
  /** The first few of them. */
  sightings: Sighting[];
  /** For `lent_order`: the headers of the columns that showed the order. */
  lentBy?: string[];
  /** What else they could be, for a person to choose. */
  meanings: Meaning[];
}

/** What is in one column or, in JSON, under one key. */
export interface ColumnProfile {
  /** The header or JSON key. It is empty for an array's items. */
  header: string;
  /** How later files spell the header, where they differ in case, spacing or punctuation. */
  otherHeaders?: string[];
  /** The field's key in a draft. A nested key stays as the file has it. */
  key: string;
  /** It lies inside an object or an array, so it has no entry of its own in a Table. */
  nested?: boolean;
  type: ColumnType;
  /** The share of the values that fit the type, from 0 to 1. */
  confidence: number;
  /** Cells that hold a value, outliers included. */
  values: number;
  /** Cells that are empty, null or a null marker. */
  nulls: number;
  /** Records that lack the key, or come from a file that lacks the column. */
  missing: number;
  /** How many different values fit the type. */
  distinct: number;
  /** There were too many values to count each, so `distinct` is an estimate. */
  estimated?: boolean;
  /** The range of a column of numbers, which a `decimal` has only to 15 digits, or of dates or times as ISO strings. */
  min?: number | string;
  max?: number | string;
  /** The shortest and longest text, or the fewest and most items of an array. */
  lengths?: { min: number; max: number };
  /** Where its first plain value is. */
  first?: Sighting;
  /** The first few values, as the file spells them. */
  examples: string[];
  /** The first few different cells that do not fit the type, and that a run would reject. */
  outliers: Sighting[];
  outlierCount: number;
  /** The commonest values, commonest first. Empty where there are too many to count each. */
  top: ValueCount[];
  /** For numbers, dates and times: at most 20 bins, in order. */
  histogram?: Bin[];
  /** What its values look like, if they are private. The profile then holds none of them, and no range. */
  sensitive?: "email" | "phone" | "card" | "secret";
  /** An enum's values, sorted. */
  members?: string[];
  pins: Pins;
  /** What a pinned date order or decimal mark rests on: how many cells show it, and in which columns if not in this one. */
  basis?: { telling: number; lentBy?: string[] };
  /** For `datetime`, and text that could be one: whether some values have no zone, and some an offset other than `Z`. */
  zones?: { local: boolean; offset: boolean };
  whyText?: TextReason;
  doubts?: ValueDoubt[];
  /** Where amounts are in several currencies: the key of the field for their unit, and whether some have none. */
  units?: { key: string; seen: string[]; nullable: boolean };
  /** Where its first cells look like lists: what stands between their items, and what those are. */
  list?: { separator: string; items: "text" | "integer" };
  /** In the first records, it seems to be filled only where a group begins. */
  grouped?: boolean;
  /** In a set of tables: the column of another table that holds this one's values. */
  refersTo?: { table: number; key: string };
  /** Words that may stand for a missing value, but are not read as null: "N/A" in text, or "Pending" among dates. */
  placeholders?: string[];
  /** How many of the outliers are those words. */
  placeholderCount?: number;
  /** How many of its cells say only "Total" or the like. Their records may be sums of the others. */
  totals?: number;
  /** An object's keys. Absent where the keys are themselves data, such as ids: `items` then describes the values. */
  columns?: ColumnProfile[];
  /** An array's items. */
  items?: ColumnProfile;
  /** Where typed values are of several kinds: one profile for each kind. `type` is that of the commonest, and `columns` and `items` stand only there. */
  variants?: ColumnProfile[];
}

/** Something that a person should know before trusting a draft. docs/reference/codes.md lists the codes. */
export interface Issue {
  code: string;
  /** The column's header, followed by the path into a nested value, as in `items[].sku`. */
  column?: string;
  message: string;
  /** How many cells or records it is about. */
  count: number;
  /** The first few of them. One that is a whole record has no `cell`. */
  sightings: (RecordLocation & { cell?: string })[];
}

/** A line that seems to be a heading or a note. */
export interface HeldLine {
  line: number;
  kind: "heading" | "note";
  /** Its first filled cell, or the start of that where it `goesOn`. */
  text: string;
  goesOn: boolean;
  /** The headers of its filled cells. */
  filled: string[];
  /** It is held back even where the Table would take it. */
  proved: boolean;
}

/** How one file is laid out. */
export interface FileProfile {
  source: string;
  /** `csv`, `jsonl`, `json`, or a connector's name for its format. */
  format: string;
  /** Present for delimited text. */
  dialect?: Dialect;
  /** The encoding that was named for it. */
  encoding?: string;
  sheet?: string;
  /** Its name in the archive that holds it. */
  member?: string;
  /** What its Format decided, with the evidence, and what it doubts. */
  findings?: Findings;
  /** The headers of the columns that its closing total adds up, and whether its trailer counts its records. */
  closing?: { addsUp: string[]; counts: boolean };
  /** The first of its different headings and notes, where no record starts as they do. */
  held?: HeldLine[];
  /** Every record, damaged ones too. It is a run's `read`. */
  records: number;
}

/** What is in some files. It is JSON, and the same files always give the same Profile. */
export interface Profile {
  /** The first file's format. */
  format: string;
  /** The first file's dialect. */
  dialect?: Dialect;
  files: FileProfile[];
  records: number;
  /** Records that could not be read, or are totals or footers. They count in no column. */
  damaged: number;
  /** Lines that hold no record. */
  skipped: number;
  columns: ColumnProfile[];
  issues: Issue[];
}

/** How a header becomes a key: `orderId`, `order_id` or `Order ID`. */
export type KeyStyle = "camel" | "snake" | "original";
