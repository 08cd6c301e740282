import type { Change } from "../upload/choices.js";
import type { Fault } from "./verdicts.js";

/** One record before a step that can be undone. */
export interface Before {
  record: number;
  change: Change | undefined;
  fromServer: Fault[];
}

/** What a person has changed in a file, and how to take it back. It outlives the answers, which may be given anew. */
export class Changes {
  readonly byRecord = new Map<number, Change>();
  readonly history: Before[][] = [];
  /** How many records have an edited cell. */
  edited = 0;

  set(record: number, change: Change | undefined): void {
    this.edited += Number(!!change?.cells) - Number(!!this.byRecord.get(record)?.cells);
    if (change && (change.cells || change.leftOut || change.asShown)) this.byRecord.set(record, change);
    else this.byRecord.delete(record);
  }

  /** The same for another reading of the file, in which `find` gives each record's new position, if it has one. */
  moved(find: (record: number) => number | undefined): Changes {
    const next = new Changes();
    const move = <Item extends { record: number }>(item: Item | undefined): Item[] => {
      const record = item && find(item.record);
      return record === undefined ? [] : [{ ...(item as Item), record }];
    };
    for (const change of [...this.byRecord.values()].flatMap(move)) next.set(change.record, change);
    for (const step of this.history)
      next.history.push(step.flatMap(move).map((it) => ({ ...it, change: move(it.change)[0] })));
    return next;
  }

  /** Forgets the edits in columns that the customer had made, and has taken away again. */
  forget(headers: readonly string[]): void {
    if (headers.length === 0) return;
    const without = (change: Change): Change => {
      const cells = Object.entries(change.cells ?? {}).filter(([header]) => !headers.includes(header));
      return { ...change, cells: cells.length > 0 ? Object.fromEntries(cells) : undefined };
    };
    for (const change of [...this.byRecord.values()]) this.set(change.record, without(change));
    for (const before of this.history.flat()) before.change &&= without(before.change);
  }
}
