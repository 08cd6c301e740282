import { inputChanged } from "../rejection/error.js";
import { readBatches } from "../run/read-batches.js";
import type { Layout, Position, Records, Source, Want } from "../source/source.js";

/** One stretch of one file, which a run or a profile reads by itself. */
export interface Stretch {
  /** The file's place among the files that are read. */
  file: number;
  layout: Layout;
  /** The file's size when the reading began. */
  size: number;
  /** It takes the records that start from this byte on and before `end`. */
  from: number;
  end: number;
  /** Where its first record starts, once the stretch before it has shown that. Otherwise it is guessed. */
  start?: Position;
}

/** The records of a stretch from `start` on. A file whose size has changed is refused. */
export async function* readStretch(
  source: Source,
  { layout, size, end }: Stretch,
  start: Position,
  want: Want,
): AsyncGenerator<Records> {
  if (start.byte >= end) return;
  for await (const records of readBatches(source, { layout, ...want, range: { start, end } })) {
    if (records.size !== size) {
      throw inputChanged(layout.source);
    }
    yield records;
  }
}
