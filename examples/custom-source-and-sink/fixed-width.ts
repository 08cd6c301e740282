import { open } from "node:fs/promises";
import { listRecords, type RecordEntry, type Source } from "intake";

const BATCH = 1000;

/** Reads a file whose columns have fixed widths. Keeping each line's text is what lets the quarantine show it. */
export function fromFixedWidth(path: string, widths: Record<string, number>): Source {
  const length = Object.values(widths).reduce((sum, width) => sum + width);

  function entryOf(raw: string, line: number): RecordEntry {
    if (raw.length !== length) {
      const message = `The line has ${raw.length} characters, and a record has ${length}.`;
      return { line, raw, damage: { code: "wrong_length", message } };
    }
    const rest = raw.split("");
    return { line, raw, cells: Object.values(widths).map((width) => rest.splice(0, width).join("")) };
  }

  return {
    paths: [path],
    async *open() {
      // Every batch of a file shares one layout, which is how a run knows that they belong together.
      const layout = { source: path, format: "fixed-width", headers: Object.keys(widths) };
      const file = await open(path);
      try {
        const entries: RecordEntry[] = [];
        let line = 0;
        for await (const raw of file.readLines()) {
          if (entries.push(entryOf(raw, ++line)) === BATCH) yield listRecords(layout, entries.splice(0));
        }
        yield listRecords(layout, entries);
      } finally {
        await file.close();
      }
    },
  };
}
