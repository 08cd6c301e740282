import { Above } from "../fate/above.js";
import type { LineRules, TableLayout } from "../fate/lines.js";
import type { Position } from "../source/source.js";
import { HEAD_BYTES } from "../source/text-cursor.js";
import { nextScan, type OpenText } from "./next-scan.js";
import { RecordSorter } from "./sort-records.js";

/** How far a file has been added up. A thread's next share of it starts from there. */
const recalled = new WeakMap<TableLayout, Position & { above: Above }>();

/** What the records before the cursor come to. It reads them again, so threads and checkpoints need carry no sums. */
export async function recallAbove(file: OpenText, rules: LineRules): Promise<Above> {
  const { layout, splitter } = file;
  const end = file.cursor.offset;
  const known = recalled.get(layout);
  const from = known && known.byte <= end ? known : { byte: 0, line: 1, above: new Above(layout.body) };
  const above = from.above.copy();
  const sorter = new RecordSorter(rules, splitter, above);
  const firstLine = layout.body.firstLine ?? (layout.dialect?.headerLine ?? 0) + 1;
  const cursor = await file.cursor.again(from.byte);
  let { line } = from;
  try {
    while (cursor.offset < end) {
      const { found, last, final } = await nextScan({ ...file, cursor }, HEAD_BYTES, line, end);
      const heads =
        line < firstLine ? found.lines.subarray(0, found.count).filter((it) => line + it < firstLine).length : 0;
      sorter.sort(found, { last, final, top: Array(heads).fill(undefined), behind: cursor.behind, text: cursor });
      line += found.nextLine;
      cursor.skip(found.next);
      if (last) break;
    }
  } finally {
    await cursor.close();
  }
  recalled.set(layout, { byte: end, line, above: above.copy() });
  return above;
}
