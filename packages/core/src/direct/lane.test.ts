import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { COPY_LINES, writeCopyRow } from "../../../connectors/src/postgres/copy-text.js";
import { plainValue } from "../../../connectors/src/rows/values.js";
import { csvEncoder } from "../csv/encoder.js";
import { decimal, defineTable, fromJson, fromJsonl, pipeline, toArray } from "../index.js";
import { jsonlEncoder, ValueWriter } from "../json/encoder.js";
import { toJson } from "../rejection/wording.js";
import { encodedSink } from "../sink/encoded-sink.js";
import { csv } from "../stage/testing/trial.js";
import { RowReader } from "../table/row-reader.js";
import { SpellingVotes } from "../table/votes.js";
import { mixedFiles } from "../testing/mixed-files.js";
import { LaneCells } from "./cells.js";
import { LineMaker } from "./line-maker.js";

const RUNS = Number(process.env.INTAKE_PROPERTY_RUNS ?? 40);
const clock = () => new Date(0);

afterEach(() => vi.restoreAllMocks());

function memorySink(encoderFor) {
  const chunks = [];
  const writer = { write: (bytes) => void chunks.push(Buffer.from(bytes)), commit() {}, abort() {} };
  const sink = encodedSink({ name: "memory", open: async () => writer }, encoderFor);
  return { sink, text: () => Buffer.concat(chunks).toString() };
}

const copyEncoder = ({ fields }) => ({
  format: COPY_LINES,
  row: (row, out) =>
    writeCopyRow(
      fields.map(({ key }) => plainValue(key, row[key])),
      out,
    ),
});

const csvWith = (options) => (context) => csvEncoder(context, options);

/** The same Source with no view of its bytes, so that every cell goes through its decoder and every row through zod. */
const withoutSpans = (source) => ({
  async *open(want) {
    for await (const records of source.open(want))
      yield { ...records, spans: undefined, object: (record) => records.object(record) };
  },
});

/** All that a run gives: its Sinks' bytes, its quarantine, its report or its failure, and its votes on spellings. */
async function outcomeOf(source, table, finish) {
  const votes = vi.spyOn(SpellingVotes.prototype, "check").mockClear();
  const quarantine = toArray();
  const outputs = [];
  const to = (encoderFor = jsonlEncoder) => outputs[outputs.push(memorySink(encoderFor)) - 1].sink;
  const report = await finish(pipeline(source).validate(table), to)
    .run({ quarantine, clock })
    .then(({ seconds: _, inputs: _inputs, ...counts }) => counts, String);
  return {
    report,
    texts: outputs.map((it) => it.text()),
    entries: quarantine.rows,
    votes: votes.mock.contexts[0]?.list(),
  };
}

const jsonl = (text) => fromJsonl(Buffer.from(text), { name: "in.jsonl" });

async function expectTwins(text, table, finish, sourceOf = csv) {
  const fast = await outcomeOf(sourceOf(text), table, finish);
  z.config({ jitless: true });
  const plain = await outcomeOf(withoutSpans(sourceOf(text)), table, finish).finally(() =>
    z.config({ jitless: false }),
  );
  // Comparing as text is far quicker, and toEqual then shows where they differ.
  if (toJson(fast) !== toJson(plain)) expect(fast).toEqual(plain);
  return fast;
}

const everyThird =
  (change) =>
  (row, { line }) => {
    if (line % 3 === 0) change(row);
    return true;
  };

test("the lane agrees on cells that a pattern, a zone or their neighbours give a meaning", async () => {
  const Row = z.object({ qty: z.int(), price: z.number(), at: z.iso.datetime({ offset: true }), day: z.iso.date() });
  const columns = { at: { format: "DDMMYYYYHHmm" }, day: { format: "YYYY/DD/MM" } };
  const table = defineTable(Row, { columns, timeZone: "Asia/Manila" });
  const lines = [
    "5,7,250320251000,2025/25/03",
    "5,8,2025-03-25 10:00:00,2025-03-04",
    "5,7,2025-03-25 10:00 PST,2025-03-04Z",
  ];
  const odd = "12.000,7,250320251000,2025-03-04\n5,PHP-07,25/03/2025,20250304\n";
  const text = `qty,price,at,day\n${`${lines.join("\n")}\n`.repeat(100)}${odd}`;
  const reset = vi.spyOn(LaneCells.prototype, "reset");
  const { report } = await expectTwins(text, table, (rows, to) => rows.to(to()));
  expect([report.accepted, report.rejected, reset.mock.calls.length > 0]).toEqual([300, 2, true]);
});

/** Ways from validation to the Sinks. */
const WAYS = {
  "straight to JSONL": (rows, to) => rows.to(to()),
  "straight to COPY": (rows, to) => rows.to(to(copyEncoder)),
  "straight to CSV": (rows, to) => rows.to(to(csvWith({}))),
  "straight to other CSV": (rows, to) => rows.to(to(csvWith({ delimiter: "-", guardFormulas: false }))),
  "changed, derived and routed to CSV": (rows, to) =>
    rows
      .filter((row, { line }) => line % 5 > 0 || delete row.c1)
      .filter((row, { line }) => line % 11 > 0 || !!Object.assign(row, { absent: 5 }))
      .derive("kind", z.string(), (row) => `a, ${typeof row.c0}`)
      .route((_, { line }) => (line % 3 ? "a" : "b"), { a: to(csvWith({ delimiter: "\t" })), b: to(csvWith({})) }),
  "checked and routed": (rows, to) =>
    rows
      .check("odd", (_, { line }) => line % 7 > 0)
      .route((row) => (row.c0 == null ? "empty" : "full"), { empty: to(), full: to() }),
  "to every format": (rows, to) => rows.to(to(), to(csvWith({})), to(copyEncoder), to()),
  derived: (rows, to) =>
    rows
      .derive("kind", z.string(), (row) => typeof row.c0)
      .derive("c1", z.int(), () => 1)
      .to(to()),
  spread: (rows, to) => rows.map((row) => ({ ...row, more: [row.c0], nothing: undefined })).to(to()),
  "reordered and cut": (rows, to) =>
    rows.map(({ c0, c1: _, ...rest }, { line }) => (line % 2 ? { ...rest, c0 } : { c0 })).to(to()),
  "changed in place": (rows, to) =>
    rows
      .filter(
        everyThird((row) => (row.c0 instanceof Date ? row.c0.setUTCFullYear(1999) : Object.assign(row, { c0: "new" }))),
      )
      .filter((row, { line }) => line % 5 > 0 || delete row.c1)
      .filter((row, { line }) => line % 11 > 0 || !!Object.assign(row, { absent: 5 }))
      .to(to()),
  "changed later": (rows, to) => {
    let kept = {};
    const changeTheLast = (row) => {
      kept.c0 = "late";
      kept = row;
      return true;
    };
    return rows.filter(changeTheLast).to(to());
  },
};

/** These give a Sink what it must be handed as rows. */
const DETOURS = {
  "given a toJSON": (rows, to) =>
    rows.filter(everyThird((row) => Object.defineProperty(row, "toJSON", { value: () => 1 }))).to(to()),
  "given a NaN": (rows, to) => rows.filter(everyThird((row) => Object.assign(row, { c0: Number.NaN }))).to(to()),
  "given a field that has no column": (rows, to) =>
    rows.filter(everyThird((row) => Object.assign(row, { more: 1 }))).to(to(csvWith({}))),
  "given other columns": (rows, to) =>
    rows.to(to(csvWith({ schema: z.object({ absent: z.any(), c0: z.any(), c1: z.any(), c2: z.any() }) }))),
  "given a field to inherit": (rows, to) =>
    rows.filter(everyThird((row) => Object.setPrototypeOf(row, { inherited: 1 }))).to(to()),
  doubled: (rows, to) => rows.flatMap((row) => [row, row]).to(to()),
  "in windows": (rows, to) => rows.window({ size: 2 }, (pair) => pair[0]).to(to()),
};

test.each(Object.keys(WAYS))(
  "rows %s come out of the lane as they do of its plain twin",
  async (way) => {
    const lines = vi.spyOn(LineMaker.prototype, "lines");
    const agree = fc.asyncProperty(mixedFiles, async ({ schema, options, text }) => {
      await expectTwins(text, defineTable(schema, options), WAYS[way]);
    });
    await fc.assert(agree, { seed: 7159 + way.length, numRuns: way.startsWith("straight") ? 3 * RUNS : 0.75 * RUNS });
    expect(lines.mock.results.filter(({ value }) => value?.length > 0).length).toBeGreaterThan(RUNS / 5);
  },
  600_000,
);

test.each(Object.keys(DETOURS))(
  "rows %s come out the same too",
  async (way) => {
    const agree = fc.asyncProperty(mixedFiles, async ({ schema, options, text }) => {
      await expectTwins(text, defineTable(schema, options), DETOURS[way]);
    });
    await fc.assert(agree, { seed: 7159, numRuns: RUNS / 10 });
  },
  600_000,
);

test.each([
  { way: "straight to JSONL", runs: 3 * RUNS },
  { way: "straight to CSV", runs: RUNS },
  { way: "checked and routed", runs: RUNS, refined: true },
])(
  "rows from flat JSON that go $way come out of the lane as they do of its plain twin",
  async ({ way, runs, refined }) => {
    const lines = vi.spyOn(LineMaker.prototype, "lines");
    const agree = fc.asyncProperty(mixedFiles, async ({ schema, options, jsonl: text }) => {
      const table = defineTable(refined ? WHOLES["under rules across fields"](schema) : schema, options);
      await expectTwins(text, table, WAYS[way], jsonl);
    });
    await fc.assert(agree, { seed: 8259 + way.length, numRuns: runs });
    expect(lines.mock.results.filter(({ value }) => value?.length > 0).length).toBeGreaterThan(RUNS / 5);
  },
  600_000,
);

test("a JSON array takes the lane, also one that is indented and changes its keys half way", async () => {
  const orders = Array.from({ length: 30_000 }, (_, id) => (id < 15_000 ? { id, fee: 1.234 } : { fee: 2, id }));
  const json = (text) => fromJson(Buffer.from(text), { name: "in.json" });
  const lines = vi.spyOn(LineMaker.prototype, "lines");
  const Line = z.object({ id: z.int(), fee: z.number() });
  const { texts } = await expectTwins(JSON.stringify(orders, null, 2), Line, WAYS["straight to JSONL"], json);
  expect(texts[0]).toBe(orders.map(({ id, fee }) => `${JSON.stringify({ id, fee })}\n`).join(""));
  expect(lines.mock.results.reduce((sum, { value }) => sum + value.length, 0)).toBeGreaterThan(27_000);
});

test("a JSON record with a key that the Table forbids is rejected among flat ones", async () => {
  const text = `${'{"id":1}\n'.repeat(300)}{"id":2,"pin":1}\n`;
  const table = defineTable(z.object({ id: z.int() }), { forbidden: ["pin"] });
  const { entries } = await expectTwins(text, table, WAYS["straight to JSONL"], jsonl);
  expect(entries).toMatchObject([{ _line: 301, _errors: [{ code: "forbidden_column" }] }]);
});

/** What may stand between an object's fields and its rows. */
const WHOLES = {
  "as they are": (schema) => schema,
  "under rules across fields": (schema) =>
    schema
      .refine((row) => row.c0 !== 7 && row.c1 !== "a" && row.c0 !== row.c1, { path: ["c0"] })
      .superRefine(
        (row, context) => row.c1 == null && row.c2 === null && context.addIssue(`empty ${Object.keys(row)}`),
      ),
  "under a rule that changes them": (schema) =>
    schema
      .refine((row) => Object.assign(row, { c1: `${row.c1}!` }).c0 !== 0)
      .overwrite(({ c0, ...rest }) => ({ ...rest, c0 })),
  "under a rule that always runs, and throws": (schema) =>
    schema.refine((row) => row.c0 != null || row.nope.nope, { when: () => true }),
  "where it only decodes": (schema) => schema.transform((row) => ({ ...row })),
};

test.each(Object.keys(WHOLES))(
  "the lane's rows are those of zod, %s",
  async (whole) => {
    const made = vi.spyOn(LaneCells.prototype, "rows");
    const agree = fc.asyncProperty(mixedFiles, async ({ schema, options, text }) => {
      const sinks = [];
      const both = (rows, to) => rows.to(sinks[sinks.push(toArray()) - 1], to());
      await expectTwins(text, defineTable(WHOLES[whole](schema), options), both);
      expect(sinks[0].rows).toStrictEqual(sinks[1].rows);
    });
    await fc.assert(agree, { seed: 4180, numRuns: RUNS });
    expect(made.mock.calls.length).toBeGreaterThan(RUNS / 2);
  },
  600_000,
);

test("under a rule across fields, zod sees no record whole", async () => {
  const check = vi.spyOn(RowReader.prototype, "check");
  const Line = z.object({ low: z.int(), high: z.int().max(9) }).refine(({ low, high }) => low < high, "Upside down");
  const source = csv(`low,high\n${"1,2\n".repeat(300)}2,1\n11,10\n1,10\nx,2\n`);
  const { entries } = await outcomeOf(source, Line, WAYS["straight to JSONL"]);
  expect(entries.map(({ _errors }) => _errors.map(({ code }) => code))).toEqual([
    ["custom"],
    ["too_big", "custom"],
    ["too_big"],
    ["invalid_number"],
  ]);
  expect(check.mock.calls.filter(([{ spans }]) => spans)).toEqual([]);
});

test.each([100, 500])("a rule that remembers the row before is asked once for each of %i records", async (count) => {
  const seen = [];
  const rises = ({ value }) => value > (seen[seen.push(value) - 2] ?? -1);
  const values = Array.from({ length: count }, (_, i) => (i === 50 ? 5 : i));
  const source = csv(`id,value\n${values.map((value, id) => `${id},${value}\n`).join("")}`);
  const Line = z.object({ id: z.int(), value: z.int() }).refine(rises);
  const { entries } = await outcomeOf(source, Line, WAYS["straight to JSONL"]);
  expect([entries.map(({ _line }) => _line), seen]).toEqual([[52], values]);
});

test("the object's own message and a rule that aborts hold in the lane as in zod", async () => {
  const Line = z
    .object({ id: z.int(), value: z.int() }, { error: "No line" })
    .refine(({ value }) => value !== 1)
    .refine(({ value }) => value > 2, { abort: true, error: "Small" })
    .refine(({ value }) => value > 3, { path: ["value"] });
  const { entries } = await expectTwins(
    `id,value\n${"1,9\n".repeat(300)}2,1\n2,2\n2,3\n`,
    Line,
    WAYS["straight to JSONL"],
  );
  expect(entries.map(({ _errors }) => _errors.length)).toEqual([2, 1, 1]);
});

test("a rule whose promise fails rejects its record, and leaves no rejection unhandled", async () => {
  const Line = z.object({ id: z.int() }).refine(({ id }) => id < 2 || Promise.reject(new Error("Lookup failed")));
  const { entries } = await outcomeOf(csv(`id\n${"1\n".repeat(300)}2\n`), Line, WAYS["straight to JSONL"]);
  expect(entries).toMatchObject([{ _line: 302, _errors: [{ message: "Lookup failed" }] }]);
});

test("a rule across fields may turn out to await, in the middle of a batch", async () => {
  const Line = z
    .object({ id: z.int(), name: z.string().overwrite((name) => `${name}!`) })
    .refine(({ id }) => id < 100 || Promise.resolve(id !== 29_000));
  const source = csv(`id,name\n${Array.from({ length: 30_000 }, (_, id) => `${id},Ada\n`).join("")}`);
  const { texts, entries } = await outcomeOf(source, Line, WAYS["straight to JSONL"]);
  expect(entries.map(({ _line }) => _line)).toEqual([29_002]);
  expect(texts[0].match(/"Ada!"/g)).toHaveLength(29_999);
});

test("the columns of a catchall come out of the lane as they do of its plain twin", async () => {
  const made = vi.spyOn(LaneCells.prototype, "rows");
  const agree = fc.asyncProperty(mixedFiles, async ({ schema, text }) => {
    await expectTwins(text, z.object({ n: z.int() }).catchall(schema.shape.c0), WAYS["straight to JSONL"]);
  });
  await fc.assert(agree, { seed: 4180, numRuns: RUNS });
  expect(made.mock.calls.length).toBeGreaterThan(RUNS / 2);
}, 600_000);

test.each([
  { why: "a bound just above it", type: z.number().min(0.07 * 100), cell: "7" },
  { why: "a bound just below it", type: z.number().max(0.57 * 100), cell: "57" },
  { why: "an open bound at it", type: z.int().gt(7), cell: "7" },
  { why: "a format of the user's own called date", type: z.stringFormat("date", () => false), cell: "2025-03-05" },
  { why: "one called email", type: z.stringFormat("email", (text) => text === "a@b.example"), cell: "c@d.example" },
  { why: "a bound on text", type: z.string().check(z.gt(2)), cell: "001" },
  { why: "a bound that is no number", type: z.number().min(Number.NaN), cell: "7" },
])("the lane refuses a plain cell under $why", async ({ type, cell }) => {
  const { report } = await expectTwins(
    `id,value\n${`1,${cell}\n`.repeat(300)}`,
    z.object({ id: z.int(), value: type }),
    WAYS["straight to JSONL"],
  );
  expect(report).toContain("Every record was rejected");
});

test.each([
  { what: "check", definition: { check: "shout" } },
  { what: "format", definition: { check: "string_format", format: "shout" } },
  { what: "option of a known check", definition: { check: "string_format", format: "ipv6", shout: true } },
])("an unknown $what, as a later zod may have, is left to zod", async ({ definition }) => {
  const check = new z.core.$ZodCheck(definition);
  check._zod.check = (payload) => void Object.assign(payload, { value: payload.value.toUpperCase() });
  const Line = z.object({ id: z.int(), name: z.string().check(check) });
  const { texts } = await expectTwins(`id,name\n${"1,Ada\n".repeat(300)}`, Line, WAYS["straight to JSONL"]);
  expect(new Set(texts[0].trim().split("\n"))).toEqual(new Set(['{"id":1,"name":"ADA"}']));
});

test("plain cells, also those on a bound, reach no decoder, and no row is made of them", async () => {
  const records = [
    "1,Ada,0,2025-03-05,true,0,2025-03-05 10:00:00,",
    "40,Bo,1.5,2025-03-06,,-9.5,2025-07-05T10:00:00.5Z,3",
  ];
  const source = csv(`id,name,price,day,paid,fee,at,count\n${`${records.join("\n")}\n`.repeat(200)}`);
  const Line = z.object({
    id: z.int().min(1).max(40),
    name: z
      .string()
      .min(2)
      .regex(/^[A-Z][a-z]+$/),
    price: z.number().min(0).max(1.5),
    day: z.iso.date(),
    paid: z.boolean().nullable(),
    fee: decimal({ scale: 2, precision: 3, max: 0 }),
    at: z.iso.datetime({ offset: true }),
    count: z.int().optional(),
  });
  const [lines, made] = [vi.spyOn(LineMaker.prototype, "lines"), vi.spyOn(LaneCells.prototype, "rows")];
  expect(
    (await outcomeOf(source, defineTable(Line, { timeZone: "Europe/Berlin" }), WAYS["straight to JSONL"])).report
      .written,
  ).toBe(400);
  // The boolean's two spellings are each learnt from their first cell.
  expect(lines.mock.contexts[0].cells.steps.map((step) => step.left)).toEqual([[], [], [], [], [0, 1], [], [], []]);
  expect(made).not.toHaveBeenCalled();
});

test("a date, a word or a time in any spelling reaches its decoder once", async () => {
  const Line = z.object({ day: z.iso.date(), state: z.enum(["open", "paid"]), gift: z.boolean(), at: z.iso.time() });
  const columns = { day: { format: "DD.MM.YYYY" }, state: { values: { offen: "open", bezahlt: "paid" } } };
  const text = `day;state;gift;at\n${"5.3.2025;offen;y;9:30 PM\n25.03.2025;bezahlt;y;9:30 PM\n".repeat(200)}`;
  const lines = vi.spyOn(LineMaker.prototype, "lines");
  const { texts } = await expectTwins(text, defineTable(Line, { columns }), WAYS["straight to JSONL"]);
  expect(texts[0].split("\n").at(-3)).toBe('{"day":"2025-03-05","state":"open","gift":true,"at":"21:30:00"}');
  expect(lines.mock.contexts[0].cells.steps.map((step) => step.left)).toEqual([[0, 1], [0, 1], [0], [0]]);
});

const dayFirst = (i) => `${1 + (i % 28)}/${1 + (Math.floor(i / 28) % 12)}/${1900 + Math.floor(i / 336)}`;

test("a column may have more dates than the lane can keep", async () => {
  const text = `id,day\n${Array.from({ length: 60_000 }, (_, i) => `${i},${dayFirst(i % 40_000)}\n`).join("")}`;
  const { report } = await expectTwins(text, z.object({ id: z.int(), day: z.iso.date() }), WAYS["straight to JSONL"]);
  expect(report.written).toBe(60_000);
});

test("known dates are noted again once the votes have been cleared, as a shard's are", async () => {
  const column = vi.spyOn(SpellingVotes.prototype, "column");
  const text = `id,day\n${Array.from({ length: 40_000 }, (_, i) => `${i},${dayFirst(i % 336)}\n`).join("")}`;
  const clearing = (row) => row.id > 0 || column.mock.contexts.at(-1).clear();
  const { votes } = await expectTwins(text, z.object({ id: z.int(), day: z.iso.date() }), (rows, to) =>
    rows.filter(clearing).to(to()),
  );
  expect(votes[1].settled).toHaveLength(132);
});

test("CSV is copied from the cells, and only text that starts with a sign is looked at", async () => {
  const records = ['1,"Ada, L",-1.5,C:\\data', '2,"say ""hi""\nthen go",2,+44 20 7946'];
  const Line = z.object({ id: z.int(), name: z.string(), fee: decimal(), more: z.string() });
  const text = `id,name,fee,more\n${`${records.join("\n")}\n`.repeat(150)}`;
  const lines = vi.spyOn(LineMaker.prototype, "lines");
  expect((await expectTwins(text, Line, WAYS["straight to CSV"])).texts).toEqual([text]);
  expect(lines.mock.results.map(({ value }) => value?.length)).toEqual([300]);
  expect(lines.mock.contexts[0].cells.steps.map(({ left }) => left.length)).toEqual([0, 0, 0, 150]);
});

test("behind stages, only the fields that have changed are encoded", async () => {
  const source = csv(`id,name\n${"1,Ada\n".repeat(300)}`);
  const member = vi.spyOn(ValueWriter.prototype, "member");
  const { texts } = await outcomeOf(source, z.object({ id: z.int(), name: z.string() }), (rows, to) =>
    rows
      .check("any", () => true)
      .map((row) => ({ ...row, more: 1 }))
      .derive("last", z.int(), () => 2)
      .to(to()),
  );
  expect(texts[0]).toBe('{"id":1,"name":"Ada","more":1,"last":2}\n'.repeat(300));
  expect(new Set(member.mock.calls.map(([, key]) => key))).toEqual(new Set(["more", "last"]));
});

test.each([
  ["CSV", "id,note\n", (id, note) => `${id},"${note.replaceAll('"', '""')}"\n`, csv],
  ["JSONL", "", (id, note) => `${JSON.stringify({ id, note })}\n`, jsonl],
])("the larger batches of a large %s file still fit the lane", async (_, header, lineOf, sourceOf) => {
  const notes = Array.from({ length: 30_000 }, (_, id) => ({ id, note: 'a "b"\t'.repeat(25) + id }));
  const source = sourceOf(header + notes.map(({ id, note }) => lineOf(id, note)).join(""));
  const lines = vi.spyOn(LineMaker.prototype, "lines");
  const { texts } = await outcomeOf(source, z.object({ id: z.int(), note: z.string() }), WAYS["straight to JSONL"]);
  expect(texts[0] === notes.map((it) => `${JSON.stringify(it)}\n`).join("")).toBe(true);
  const lengths = lines.mock.results.map(({ value }) => value.length);
  expect(lengths.reduce((sum, length) => sum + length)).toBe(30_000);
  expect(lengths.at(-2)).toBeGreaterThan(3 * lengths[1]);
});

test("a user's wrapper around a Writer gets rows", async () => {
  const seen = [];
  const wrapped = (sink) => ({
    async open(context) {
      const writer = await sink.open(context);
      return { ...writer, write: (rows) => seen.push(...rows) && writer.write(rows) };
    },
  });
  const source = csv(`id,name\n${"1,Ada\n".repeat(300)}`);
  await outcomeOf(source, z.object({ id: z.int(), name: z.string() }), (rows, to) => rows.to(wrapped(to())));
  expect(seen).toEqual(Array(300).fill({ id: 1, name: "Ada" }));
});

test("files of one run, whose columns stand in different orders, come out as they do alone", async () => {
  const Line = z.object({ id: z.int(), state: z.enum(["open", "paid"]), at: z.iso.datetime({ offset: true }) });
  const table = defineTable(Line, { timeZone: "Europe/Berlin" });
  const files = [
    csv(`id,state,at\n${"1,open,2025-01-05 10:00:00\n".repeat(300)}`),
    csv(`at;id;state\n${"2025-07-05 10:00:00;2;paid\n2025-01-05;3;open\n".repeat(200)}`),
  ];
  const textOf = async (source) => (await outcomeOf(source, table, WAYS["straight to JSONL"])).texts[0];
  const both = await textOf({ files, open: files[0].open });
  expect(both).toBe((await textOf(files[0])) + (await textOf(files[1])));
  expect(both).toContain('{"id":2,"state":"paid","at":"2025-07-05T10:00:00+02:00"}');
});
