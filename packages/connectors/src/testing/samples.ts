import { fromRecords, pipeline, toArray } from "@intake/core";
import { z } from "zod";

/** One field of each kind. */
export const Sample = z.object({
  rowId: z.int(),
  text: z.string().nullable(),
  amount: z.number().nullable(),
  big: z.bigint().nullable(),
  flag: z.boolean().nullable(),
  day: z.iso.date().nullable(),
  localTime: z.iso.datetime({ local: true }).nullable(),
  moment: z.iso.datetime().nullable(),
  clock: z.iso.time().nullable(),
  status: z.enum(["new", "paid"]).nullable(),
  uuid: z.uuid().nullable(),
  tags: z.array(z.string()).nullable(),
});

const BLANK = Object.fromEntries(Object.keys(Sample.shape).map((key) => [key, null]));
const TEXTS = [
  ...["", "\"quoted\", 'single'", "line\nbreak\r\nand\rmore", "tab\there", "🙂 日本語 é", "back\\slash \\N", "\\."],
  ...["=1+1", "02134", " padded ", "<b>&amp;</b>", "_x000D_ \u0001", "'); DROP TABLE t; --", "NULL"],
];

/** Values that a careless Sink changes. */
export const SAMPLES = [
  {},
  ...TEXTS.map((text) => ({ text })),
  { amount: 0.1 + 0.2, big: 9_007_199_254_740_993n, flag: true, day: "2024-02-29", status: "paid", tags: ["a", '"b"'] },
  { amount: -1.5e-9, big: -(2n ** 63n), flag: false, day: "1899-12-31", tags: [] },
  { amount: 1e21, big: 5n, day: "9999-12-31", uuid: "3f2504e0-4f89-41d3-9a0c-0305e82c3301" },
  { localTime: "2025-03-30T02:30:00", moment: "2025-03-30T01:30:00.123456Z", clock: "23:59:59.999" },
  { localTime: "1969-12-31T00:00:00", moment: "1969-12-31T23:59:59.5Z", clock: "00:00:00" },
].map((values, i) => ({ ...BLANK, rowId: i === 0 ? -Number.MAX_SAFE_INTEGER : i, ...values }));

/** Sends typed rows through a schema to a Sink. The report has the quarantine's entries too. */
export async function load(rows, schema, sink, options = {}) {
  const quarantine = toArray();
  const report = await pipeline(fromRecords(rows, { typed: true }))
    .validate(schema)
    .to(sink)
    .run({ quarantine, ...options });
  return { ...report, entries: quarantine.rows };
}

/** A Source's rows, with the quarantine's entries and the report. */
export async function read(source, schema) {
  const [sink, quarantine] = [toArray(), toArray()];
  const report = await pipeline(source).validate(schema).to(sink).run({ quarantine });
  return { rows: sink.rows, entries: quarantine.rows, report };
}

/** A Source's batches, with no Table. */
export async function batchesOf(source) {
  const batches = [];
  for await (const batch of source.open({ signal: new AbortController().signal })) batches.push(batch);
  return batches;
}

/** A Source's records, as cells by header. */
export async function recordsOf(source) {
  return (await batchesOf(source)).flatMap((batch) => Array.from({ length: batch.length }, (_, i) => batch.object(i)));
}
