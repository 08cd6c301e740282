import { itemsOf } from "../cell/nested.js";
import { settleLayout } from "../detect/spelling/settle-layout.js";
import { listRecords } from "../source/listed-records.js";
import { soundRecords } from "../source/sound-records.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { cellOf, spellingName } from "./binding.js";
import type { Answers } from "./options.js";
import { ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";

/** A file's Layout with its spellings, which the head's cells show as the Table reads them: made, or cut into items. */
export function settleFor(spec: TableSpec, head: Records, answers?: Answers): Layout {
  const { layout } = head;
  const isRemade = ({ options }: TableSpec["columns"][number]): unknown =>
    options?.cell ?? options?.from ?? options?.separator;
  if (layout.spellings || !spec.columns.some(isRemade)) return settleLayout(head);
  const file = new ShapeReaders(spec, layout, { answers, onUnknown() {} });
  /** The columns in which a function writes figures of its own, whose spelling has nothing to do with the file's. */
  const computed = new Set<string>();
  const seen = soundRecords(head).flatMap((record) => {
    const { columns } = file.reader(head, record).binding;
    const own: RawRecord = { ...head.object(record) };
    const texts = Object.values(own).join("\n");
    const made = columns.filter(isRemade).flatMap((column) => {
      const name = spellingName(column);
      if (!columns.some((it) => it.header === name && !isRemade(it))) delete own[name];
      const cell = cellOf(head, record, column);
      const [figure] = (typeof cell === "string" && /\d+[.,]\d+/.exec(cell)) || [];
      if (figure && !texts.includes(figure)) computed.add(name);
      return itemsOf(cell, column.options?.separator).map((item) => ({ [name]: item }));
    });
    return [own, ...made];
  });
  const among = (test: (name: string) => boolean): Layout["spellings"] => {
    const entries = seen.map((all) => ({
      line: 0,
      cells: Object.fromEntries(Object.entries(all).filter(([name]) => test(name))),
    }));
    return settleLayout(listRecords({ ...layout, headers: undefined }, entries)).spellings;
  };
  const apart = [...computed].map((name) => among((it) => it === name));
  return {
    ...layout,
    spellings: Object.assign(
      {},
      among((it) => !computed.has(it)),
      ...apart,
    ),
  };
}
