import { fromFile } from "@intake/connectors";
import { IntakeError, type Layout, type Source } from "@intake/core";
import { settleLayout, type TableSpec, wantOf } from "@intake/core/binding";
import { headerScorer, synonymsOf } from "@intake/core/checking";
import { nextTurn } from "@intake/core/reading";
import type { Choices } from "./choices.js";

/** How large a file may be. Give the page and the server the same. */
export interface UploadLimits {
  /**
   * The most bytes in a file, which the page holds in memory: 50 MB by default. A compressed file or a workbook may
   * unpack to ten times as much.
   */
  maxBytes?: number;
  /** The most records in a file, 250,000 by default. */
  maxRecords?: number;
}

const MOST_COLUMNS = 1000;
const UNPACKED_RATIO = 10;

export const limitsIn = ({ maxBytes = 50e6, maxRecords = 250_000 }: UploadLimits) => ({ maxBytes, maxRecords });

export const tooLarge = (maxBytes: number): IntakeError =>
  new IntakeError("file_too_large", `The file is larger than ${maxBytes / 1e6} MB. If that is right, raise maxBytes.`);

const tooLong = (maxRecords: number): IntakeError =>
  new IntakeError(
    "too_many_records",
    `The file has more than ${maxRecords} records. If that is right, raise maxRecords.`,
  );

/** A file in memory. Saving the file again changes nothing here, and a browser reads this several times quicker. */
export interface FileCopy {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Copies a file, unless it is too large. */
export async function copyOf(file: File, limits: UploadLimits): Promise<FileCopy> {
  const { maxBytes } = limitsIn(limits);
  if (file.size > maxBytes) throw tooLarge(maxBytes);
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new IntakeError("damaged_file", `${file.name} cannot be read.`, { cause });
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** Counts the cells of a line that name a field, by any name that a customer might use. */
export function headerCounter({ columns }: TableSpec, titles: readonly string[]): (cells: readonly string[]) => number {
  const named = columns.map(
    ({ field, names, title, options }) => options?.from ?? [...names, field.key, title ?? field.key],
  );
  return headerScorer([...named, titles].map((names) => ({ names: [...names, ...synonymsOf(names)] })));
}

/**
 * A customer's file. Which lines are its records, and how its columns are spelt, depend on no answer or edit, so a
 * record's position means the same in the page and on the server.
 */
export function uploadSource(
  spec: TableSpec,
  { name, bytes }: FileCopy,
  { reading, titles }: Pick<Choices, "reading" | "titles">,
  limits: UploadLimits,
): Source {
  const { maxBytes, maxRecords } = limitsIn(limits);
  const unzippedBytes = UNPACKED_RATIO * maxBytes;
  const source = fromFile(bytes, { ...reading, name, limits: { unzippedBytes, columns: MOST_COLUMNS } });
  return {
    bytes: source.bytes,
    async *open({ signal }) {
      let settled: { given: Layout; layout: Layout } | undefined;
      let count = 0;
      for await (const records of source.open({ ...wantOf(spec), scoreHeader: headerCounter(spec, titles), signal })) {
        count += records.length;
        if (count > maxRecords) throw tooLong(maxRecords);
        if (records.end.byte > unzippedBytes) throw tooLarge(maxBytes);
        if (settled?.given !== records.layout) {
          // Finding the layout and settling its spellings are each a noticeable pause in a page.
          await nextTurn();
          settled = { given: records.layout, layout: settleLayout(records) };
        }
        // A line that may be an incomplete record is shown with its empty cells marked, for a person to settle.
        const damaged = records.damaged.filter(
          ({ errors, footer }) => errors[0].code !== "doubtful_line" || footer?.rule === "no_heading",
        );
        yield { ...records, damaged, layout: settled.layout, seekable: false };
      }
    },
  };
}
