import type { Problem, Records } from "@intake/core";
import { type Change, invalidUpload } from "./choices.js";

export const LEFT_OUT: Problem = { code: "left_out", message: "The person who sent the file left this record out." };

/** Whether a record with this error is set aside, rather than in need of a fix. */
export const isSetAside = ({ code }: Pick<Problem, "code">): boolean => code === LEFT_OUT.code || code === "footer";

/** A typed file has no empty text: there, a cell that was emptied is null. */
function editedCells({ cells = {} }: Change, { layout }: Records): Map<string, string | null> {
  const unknown = Object.keys(cells).find((header) => layout.headers?.includes(header) === false);
  if (unknown !== undefined) throw invalidUpload("an edit names a column that the file lacks.");
  return new Map(Object.entries(cells).map(([header, text]) => [header, layout.typed && text === "" ? null : text]));
}

/**
 * A batch as the changes leave it. They are given by a record's index in the batch. The page and the server both read
 * through this, so they see the same cells. A record's raw text stays that of the file.
 */
export function changed(records: Records, changes: ReadonlyMap<number, Change>): Records {
  const { headers = [] } = records.layout;
  const edits = new Map([...changes].map(([record, change]) => [record, editedCells(change, records)]));
  const object = (record: number) => {
    const cells = edits.get(record);
    return cells?.size ? { ...records.object(record), ...Object.fromEntries(cells) } : records.object(record);
  };
  const standing = records.damaged.filter(
    ({ record }) => !changes.get(record)?.leftOut && !changes.get(record)?.asShown,
  );
  const damaged = new Set(records.damaged.map(({ record }) => record));
  // Leaving a record out casts no doubt on its cells, which those below it may repeat.
  const leftOut = [...changes].flatMap(([record, { leftOut, asShown }]) =>
    leftOut ? [{ record, stage: "read", errors: [LEFT_OUT], sound: asShown ?? !damaged.has(record) }] : [],
  );
  return {
    ...records,
    // The fast lane reads a cell from the file's bytes, and would pass an edit by.
    spans: undefined,
    seekable: false,
    damaged: [...standing, ...leftOut].sort((a, b) => a.record - b.record),
    cell(record, column) {
      const cells = edits.get(record);
      return cells?.has(headers[column]) ? cells.get(headers[column]) : records.cell(record, column);
    },
    object,
    origin(record) {
      const origin = records.origin(record);
      return edits.get(record)?.size ? { ...origin, record: object(record) } : origin;
    },
  };
}
