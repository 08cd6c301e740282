import { textOf } from "../upload/cells.js";
import type { Change, SplitPoint } from "../upload/choices.js";
import { splitCell } from "../upload/made-columns.js";
import type { HeldFile } from "./held-file.js";
import type { ColumnMatch, SplitExample } from "./state.js";
import type { Fault } from "./verdicts.js";

const [FIRST_EXAMPLES, EXAMPLES, RECORDS_FOR_EXAMPLES] = [3, 6, 2000];

/** How a column's first cells would be split, and then some that have no place to be split at, or several. */
export function splitExamples(file: HeldFile, header: string, at: SplitPoint): SplitExample[] {
  const examples: SplitExample[] = [];
  for (let record = 0; record < Math.min(file.length, RECORDS_FOR_EXAMPLES) && examples.length < EXAMPLES; record++) {
    const cell = textOf(file.cell(record, header)).trim();
    const [first, second, places] = splitCell(cell, at);
    const isNew = cell !== "" && examples.every((it) => it.cell !== cell);
    if (isNew && (examples.length < FIRST_EXAMPLES || places !== 1)) examples.push({ cell, parts: [first, second] });
  }
  return examples;
}

/** Gives the warnings for a record whose cell could be split in several places, as `Mary Ann Lee` can, until a part is edited. */
export function splitDoubts(file: HeldFile, columns: readonly ColumnMatch[], changes: ReadonlyMap<number, Change>) {
  const halves = columns.flatMap(({ field, header, made }) =>
    made && "from" in made ? [{ field, header, ...made }] : [],
  );
  const firsts = halves.filter(({ part }) => part === 0);
  return (record: number): Fault[] =>
    firsts.flatMap(({ field, from, at }) => {
      const { cells = {} } = changes.get(record) ?? {};
      const isEdited = halves.some((it) => it.from === from && Object.hasOwn(cells, it.header as string));
      return isEdited || splitCell(file.cell(record, from), at)[2] < 2 ? [] : [{ code: "split_unsure", field }];
    });
}
