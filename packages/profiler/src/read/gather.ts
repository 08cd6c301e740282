import { matchHeaders } from "@intake/core/binding";
import { type Spelling, settleSpellings } from "@intake/core/cells";
import { withoutArmour } from "../infer/armour.js";
import { evidenceOf } from "../infer/evidence.js";
import { type ColumnTally, flush, mergeColumn, talliesIn } from "../tally/column.js";
import type { Setting } from "../tally/form-tally.js";
import type { CountedFile } from "./files.js";

/** One column of all the files so far. */
export interface GatheredColumn {
  /** Each header that it has had. */
  names: string[];
  tally: ColumnTally;
}

/** Ties a column's Forms to their file, since another file may spell the same column in another way. */
function stamp(column: ColumnTally, header: string, file: number, { layout }: CountedFile): void {
  const { spellings = {}, dialect } = layout;
  // How much evidence each file has must not set its Forms apart.
  const { basis: _, ...head }: Spelling = Object.hasOwn(spellings, header) ? spellings[header] : {};
  for (const tally of talliesIn(column)) {
    flush(tally);
    const forms = [...tally.forms.values()];
    const [{ basis: _, ...own }] = settleSpellings([evidenceOf(withoutArmour(forms))]);
    const nested = tally !== column;
    const typed = !!layout.typed || (nested && !layout.markup);
    const setting: Setting = { typed, delimiter: dialect?.delimiter, head: nested ? {} : head, own };
    for (const form of forms) {
      form.setting = setting;
      for (const seen of form.first) seen.file = file;
    }
    const name = JSON.stringify(setting);
    tally.forms = new Map(forms.map((form) => [`${form.key} ${name}`, form]));
  }
}

/** How many of a file's columns are among those of the files before it. */
export function sharedColumns(columns: readonly GatheredColumn[], { tally }: CountedFile): number {
  return matchHeaders(columns, [...tally.columns.keys()]).columns.filter((place) => place >= 0).length;
}

/** Adds a file's columns to those of the files before it. Headers pair up as they do in a run, and JSON keys exactly. */
export function gather(columns: GatheredColumn[], counted: CountedFile, file: number): void {
  const headers = [...counted.tally.columns.keys()];
  const places = counted.layout.headers ? matchHeaders(columns, headers).columns : [];
  const twins = new Map(columns.map((column, i) => [headers[places[i]] ?? column.names[0], column]));
  for (const [header, tally] of counted.tally.columns) {
    stamp(tally, header, file, counted);
    const twin = twins.get(header);
    if (!twin) columns.push({ names: [header], tally });
    else {
      if (!twin.names.includes(header)) twin.names.push(header);
      mergeColumn(twin.tally, tally);
    }
  }
}
