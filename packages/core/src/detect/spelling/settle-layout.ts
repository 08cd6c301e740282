import type { Spelling } from "../../cell/spelling.js";
import { soundRecords } from "../../source/sound-records.js";
import type { Layout, Records } from "../../source/source.js";
import { noEvidence, noteCell, type SpellingEvidence, settleSpellings } from "./evidence.js";

/** A file's Layout with each column's spelling, which is settled from its head unless that was done before. */
export function settleLayout(head: Records): Layout {
  const { layout } = head;
  if (layout.spellings) return layout;
  const evidence = new Map<string, SpellingEvidence>(layout.headers?.map((header) => [header, noEvidence()]));
  const note = (header: string, cell: unknown): void => {
    if (typeof cell !== "string") return;
    const column = evidence.get(header) ?? noEvidence();
    evidence.set(header, column);
    noteCell(column, cell.trim());
  };
  for (const record of soundRecords(head)) {
    if (layout.headers)
      for (const [column, header] of layout.headers.entries()) note(header, head.cell(record, column));
    else for (const [key, cell] of Object.entries(head.object(record))) note(key, cell);
  }
  const settled = settleSpellings([...evidence.values()], [...evidence.keys()]);
  const named = [...evidence.keys()].map((header, i): [string, Spelling] => [header, settled[i]]);
  return { ...layout, spellings: Object.fromEntries(named.filter(([, spelling]) => Object.keys(spelling).length > 0)) };
}
