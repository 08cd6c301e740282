import { counted, MASK, quote } from "@intake/core/wording";
import { type ColumnProfile, fileName } from "@intake/profiler";
import type { Sightings } from "./field-watch.js";
import type { Example } from "./types.js";

/** Puts sightings into words. Places name their file only where there are several. */
export class Evidence {
  constructor(private readonly severalFiles: boolean) {}

  private place({ source, line }: Example): string {
    return this.severalFiles ? `${fileName(source)}:${line}` : `line ${line}`;
  }

  /** Such as `"x23" (line 6), "3,2," (line 9)`. */
  examples({ examples }: Sightings): string {
    const show = (it: Example): string => (it.cell ? `${quote(it.cell)} (${this.place(it)})` : this.place(it));
    return examples.map(show).join(", ");
  }

  /** Such as `2 cells are empty: line 6, line 9.` */
  sentence(cells: Sightings, fault: string): string {
    return `${counted(cells.count, "cell is", "cells are")} ${fault}: ${this.examples(cells)}.`;
  }

  /** Such as ` from b.csv`, or nothing where there is one file. */
  files(preposition: string, { examples, count }: Sightings): string {
    const names = examples.map(({ source }) => fileName(source)).join(", ");
    const more = count > examples.length ? ` and ${count - examples.length} more` : "";
    return this.severalFiles ? ` ${preposition} ${names}${more}` : "";
  }
}

/** A column's profile without any of its values, so that nothing drafted from it can hold one. */
export function withheld(column: ColumnProfile): ColumnProfile {
  const {
    min: _min,
    max: _max,
    histogram: _histogram,
    members: _members,
    whyText: _whyText,
    doubts: _doubts,
    first: _first,
    ...rest
  } = column;
  return {
    ...rest,
    type: column.type === "enum" ? "text" : column.type,
    examples: [],
    top: [],
    outliers: column.outliers.map((outlier) => ({ ...outlier, cell: MASK })),
    columns: column.columns?.map(withheld),
    items: column.items && withheld(column.items),
    variants: column.variants?.map(withheld),
  };
}

/** The profile of the column that has a header, or of the nested value that has a key. */
export function columnsByHeader(columns: readonly ColumnProfile[] = []): Map<string, ColumnProfile> {
  return new Map(
    columns.flatMap((column) => [column.header, ...(column.otherHeaders ?? [])].map((it) => [it, column])),
  );
}
