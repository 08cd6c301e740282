import type { Carried, Layout, Records } from "../source/source.js";
import { isBlank, ownCell } from "./bound-column.js";
import { isExcused } from "./rules.js";
import type { ShapeReaders } from "./shape-readers.js";
import type { TableSpec } from "./spec.js";

export const fillsDown = ({ columns }: TableSpec): boolean => columns.some(({ options }) => options?.fillDown);

/** The last filled cell of each column that fills down, in the table that is being read. A checkpoint keeps them. */
export interface Above {
  layout?: Layout;
  cells?: Carried;
}

/** Lets each record of a batch carry the cells above it, and moves `above` on. `original` is before any transform. */
export function filledDown(file: ShapeReaders, records: Records, above: Above, original = records): Records {
  // A replayed record has the cells that it had, and no neighbours.
  if (!fillsDown(file.spec) || records.replay) return records;
  if (above.layout !== original.layout) [above.layout, above.cells] = [original.layout, {}];
  const damaged = new Map(
    records.damaged.map((it) => [it.record, it.sound || isExcused(it, file, records, original) ? undefined : it]),
  );
  const carried = Array.from({ length: records.length }, (_, record) => {
    const damage = damaged.get(record);
    let taken = records.carried?.(record);
    for (const column of file.reader(records, record).binding.columns) {
      if (!column.options?.fillDown) continue;
      const [{ key }, cells = {}] = [column.field, above.cells];
      // A broken record may have begun a new group, and so may a line that is held back with this cell filled.
      const cell = damage && !damage.footer ? true : ownCell(records, record, column);
      if ((damage || isBlank(cell)) && Object.hasOwn(cells, key)) taken = { ...taken, [key]: cells[key] };
      if (!isBlank(cell)) above.cells = { ...cells, [key]: damage ? null : cell };
    }
    return taken;
  });
  return Object.assign({}, records, { carried: (record: number) => carried[record] });
}
