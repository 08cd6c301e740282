import { expect } from "vitest";
import { utf8Bytes } from "../../bytes/bytes.js";
import { fromCsv, listRecords, toArray } from "../../index.js";

export const csv = (text: string, name = "in.csv") => fromCsv(utf8Bytes(text), { name });

/** A Source of `records`, or of `{ n: 1 }` onwards without end, in batches of `size`. It notes how far it was read. */
export function batched(records: object[] | "endless", size: number) {
  const layout = { source: "batches", format: "records" };
  const source = {
    given: 0,
    closed: false,
    async *open() {
      try {
        for (let start = 0; records === "endless" || start < records.length; start += size) {
          const cells = records === "endless" ? numbered(size, start) : records.slice(start, start + size);
          source.given += cells.length;
          yield listRecords(
            layout,
            cells.map((it, i) => ({ line: start + i + 1, cells: it })),
          );
        }
      } finally {
        source.closed = true;
      }
    },
  };
  return source;
}

export const numbered = (count: number, after = 0) => Array.from({ length: count }, (_, i) => ({ n: after + i + 1 }));

/** Runs a Job with a quarantine, and holds it to the law that every record is accounted for. */
export async function runJob(job, options = {}) {
  const quarantine = toArray();
  const report = await job.run({ quarantine, ...options });
  expect(report.accepted + report.rejected + report.filtered).toBe(report.read);
  expect(quarantine.rows).toHaveLength(report.rejected);
  const faults = quarantine.rows.flatMap(({ _line, _errors }) => _errors.map(({ code }) => `${_line} ${code}`));
  return { report, entries: quarantine.rows, faults };
}

/** The same for a Pipeline, whose rows it collects. `faults` has the line and code of each error. */
export async function trial(rows, options = {}) {
  const sink = toArray();
  return { ...(await runJob(rows.to(sink), options)), rows: sink.rows };
}

/** A Sink that notes its calls. `behaviour` runs inside them. */
export function watchedSink(behaviour = {}) {
  const calls: string[] = [];
  const noting = (name) => (argument) => {
    calls.push(name);
    return behaviour[name]?.(argument);
  };
  const writer = Object.fromEntries(["write", "prepare", "commit", "abort"].map((name) => [name, noting(name)]));
  return { name: "the watched Sink", calls, open: () => writer };
}
