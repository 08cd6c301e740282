// Random weeks of three senders in three tables, against a plain model of what each table should then hold.
import { defineTable } from "@intake/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { changes, listOf, load, named, Price, replay } from "./feeds.js";

const SENDERS = ["acme", "berg", "carl"];
const SKUS = [..."abcdefgh"];
/** One account's payments, of which a statement has a stretch. */
const PAYMENTS = ["bus,2", "bus,2", "tea,3", "bus,2", "ink,9", "tea,3", "map,5", "bus,2"];
// Such small numbers often add up, and a last line would then be held back as a total.
const [plain, prices] = [undefined, "sku"].map((unique) => defineTable(Price, { unique, footers: false }));
const TABLES = ["offers", "log", "fares"];

/** A table is a list of `sender:sku,cents`. */
const own = (rows, sender) => rows.filter((it) => it.startsWith(`${sender}:`)).map((it) => it.split(":")[1]);
const withOwn = (rows, sender, lines) => [
  ...rows.filter((it) => !it.startsWith(`${sender}:`)),
  ...lines.map((it) => `${sender}:${it}`),
];
const skuOf = (line) => line.split(",")[0];
const countOf = (lines, line) => lines.filter((it) => it === line).length;
const isGood = (line) => /^\w+,\d+$/.test(line);
const mended = (line) => line.replace(/x$/, "");
const withTypos = (lines, typos) => lines.map((line, i) => (typos.includes(i) ? `${line}x` : line));
/** A day's sales. No two days have a row in common, and the first day has one twice. */
const salesOf = (day) => [`s${day},1`, `s${day},${day === 0 ? 1 : 2}`, `s${day},3x`];

const sender = fc.constantFrom(...SENDERS, "acme", "acme");
const table = fc.constantFrom(...TABLES);
const typos = fc.subarray([0, 1, 2], { maxLength: 2 });
const STEPS = {
  offers: [
    6,
    {
      sender,
      mode: fc.constantFrom("upsert", "sync", "sync", "replace"),
      skus: fc.subarray(SKUS, { minLength: 4 }),
      cents: fc.nat(2),
      typos,
      keyless: fc.nat(7),
      dry: fc.nat(5),
    },
  ],
  log: [
    6,
    {
      sender,
      days: fc.uniqueArray(fc.nat(2), { minLength: 1, maxLength: 3 }),
      bySet: fc.boolean(),
      forces: fc.boolean(),
    },
  ],
  fares: [4, { sender, from: fc.nat(5), length: fc.integer({ min: 3, max: 6 }), typos }],
  replay: [8, { back: fc.nat(3) }],
  remove: [
    5,
    {
      table: fc.constantFrom(...TABLES, "log"),
      sender,
      what: fc.constantFrom("table", "scope", "day", "day"),
      day: fc.nat(2),
    },
  ],
  backUp: [2, { table }],
  restore: [2, { table }],
};
const step = fc.oneof(
  ...Object.entries(STEPS).map(([kind, [weight, parts]]) => ({
    weight,
    arbitrary: fc.record({ kind: fc.constant(kind), ...parts }),
  })),
);

/** Each step acts on the database, and on the model as far as the step's own outcome allows. */
class Week {
  rows = { offers: [], log: [], fares: [] };
  backups = { offers: [], log: [], fares: [] };
  quarantines = [];
  /** The days that each sender's log has ever been given. */
  sent = new Set();
  runs = 0;

  constructor(
    readonly database,
    readonly seen: Set<string>,
  ) {}

  /** A failure has the `code`. Runs may come within one millisecond, so each is given its own time. */
  async run(work, options) {
    const entries = [];
    const onRejected = (some) => entries.push(...JSON.parse(JSON.stringify(some).replace(/(?<=\d)x/g, "")));
    const quarantine = { open: () => ({ write() {}, commit() {}, abort() {} }) };
    const clock = () => new Date(Date.UTC(2025, 0, 1, ++this.runs));
    const report = await work({ quarantine, onRejected, clock, maxInvalid: "100%", ...options }).catch(({ code }) => ({
      code,
    }));
    return { ...report, rejections: entries };
  }

  /** Quarantines of a table and sender, which a change by hand or a later load may have overtaken. */
  overtake(table, sender, how) {
    for (const it of this.quarantines) if (it.table === table && (!sender || it.sender === sender)) it[how] = true;
  }

  async offers({ sender, mode, skus, cents, typos, keyless, dry }) {
    const lines = withTypos(
      skus.map((sku, i) => `${sku},${i % 3 === 0 ? cents : 1}`),
      typos,
    );
    const sink = this.database.sink({ table: "offers", mode });
    const text = listOf(...lines, ...(keyless === 0 ? [",5"] : []));
    const report = await this.run((options) => load(text, sink, options, prices), {
      scope: { supplier: sender },
      dryRun: dry === 0,
    });

    const [before, good] = [own(this.rows.offers, sender), lines.filter(isGood)];
    const isKept = (line) =>
      ({ upsert: true, replace: false, sync: keyless === 0 || skus.includes(skuOf(line)) })[mode];
    const others = before.filter((line) => !good.map(skuOf).includes(skuOf(line)));
    const after = [...good, ...others.filter(isKept)];
    this.seen.add(`${mode} ${report.code ?? "loaded"}`);
    expect(report.code).toBe(after.length * 4 < before.length * 3 ? "table_would_shrink" : undefined);
    if (report.code) return;
    const [known, same] = [before.length - others.length, good.filter((line) => before.includes(line)).length];
    expect(report.changes).toEqual(
      mode === "replace"
        ? changes(good.length, 0, 0, before.length)
        : changes(good.length - known, known - same, same, others.length + good.length - after.length),
    );
    if (dry === 0) return;
    this.rows.offers = withOwn(this.rows.offers, sender, after);
    this.overtake("offers", sender, mode === "sync" ? "withdrawn" : "outdated");
    const entries = report.rejections.filter(({ _raw }) => isGood(_raw));
    if (entries.length > 0)
      this.quarantines.push({ table: "offers", sender, entries, mode: mode === "sync" ? mode : "upsert" });
  }

  async log({ sender, days, bySet, forces }, force = undefined) {
    const files = days.map((day) => named(`${day}.csv`, listOf(...salesOf(day))));
    const feed = { [bySet ? "set" : "scope"]: { supplier: sender }, force };
    const report = await this.run((options) => load(files, this.database.sink({ table: "log" }), options, plain), feed);
    const leftOut = days.filter((_, i) => report.code || report.inputs[i].leftOut);
    expect(report.code).toBe(days.length === 1 && leftOut.length > 0 ? "rows_missing" : undefined);
    for (const day of days) {
      const [before, good] = [own(this.rows.log, sender), salesOf(day).filter(isGood)];
      const isThere = before.includes(good[0]);
      this.seen.add(`log ${leftOut.includes(day) ? "left out" : isThere ? "passed over" : "loaded"}`);
      // Only a file that was loaded once, and is not there now, may be held back.
      if (leftOut.includes(day)) expect([isThere, this.sent.has(sender + day)]).toEqual([false, true]);
      if (isThere || leftOut.includes(day)) continue;
      this.rows.log = withOwn(this.rows.log, sender, [...before, ...good]);
      for (const it of this.quarantines) if (it.sender === sender && it.day === day) it.unsure = true;
      const entries = report.rejections.filter(({ _source }) => _source === `${day}.csv`);
      this.quarantines.push({
        table: "log",
        sender,
        entries,
        mode: "append",
        day,
        unsure: this.sent.has(sender + day),
      });
      this.sent.add(sender + day);
    }
    if (forces && leftOut.length > 0) await this.log({ sender, days: [leftOut[0]], bySet }, ["repeat"]);
  }

  async fares({ sender, from, length, typos }) {
    const lines = withTypos(PAYMENTS.slice(from, from + length), typos);
    const sink = this.database.sink({ table: "fares", mode: "new" });
    const report = await this.run((options) => load(listOf(...lines), sink, options, plain), {
      scope: { supplier: sender },
    });
    expect(report.code).toBeUndefined();
    this.addFares(sender, [], lines.filter(isGood));
    if (typos.length > 0)
      this.quarantines.push({
        table: "fares",
        sender,
        entries: report.rejections,
        mode: "new",
        given: lines.filter(isGood),
      });
  }

  /** A line is added unless the table has as many of it as its file has had so far. */
  addFares(sender, given, lines) {
    const [rows, met] = [own(this.rows.fares, sender), [...given]];
    for (const line of lines) if (met.push(line) && countOf(met, line) > countOf(rows, line)) rows.push(line);
    this.rows.fares = withOwn(this.rows.fares, sender, rows);
  }

  async replay({ back }) {
    const it = this.quarantines.at(-1 - back);
    if (!it) return;
    const { table, sender, entries, mode } = it;
    const sink = this.database.sink({ table, mode });
    const report = await this.run((options) => replay(entries, sink, options, table === "offers" ? prices : plain));
    const kept = report.rejections.map(({ _raw }) => _raw);
    this.seen.add(`replay of ${table} ${report.code ?? (kept.length > 0 ? "kept" : "loaded")}`);
    expect(report.code).toBe(it.used ? "already_replayed" : undefined);
    if (it.used) return;
    it.used = kept.length < entries.length;
    const lines = entries.map(({ _raw }) => mended(_raw));
    if (table === "fares") {
      expect(kept).toEqual([]);
      return this.addFares(sender, it.given, lines);
    }
    for (const line of lines) {
      const before = own(this.rows[table], sender);
      const stored = before.find((other) => (table === "log" ? other === line : skuOf(other) === skuOf(line)));
      const mustStay = table === "log" ? !!stored : it.withdrawn || (it.outdated && !!stored && stored !== line);
      if (mustStay || !it.unsure) expect(kept.includes(line), JSON.stringify(report.errors)).toBe(!!mustStay);
      if (!kept.includes(line))
        this.rows[table] = withOwn(this.rows[table], sender, [...before.filter((other) => other !== stored), line]);
    }
  }

  async remove({ table, sender, what, day }) {
    const sku = table === "log" ? `s${day}` : table === "fares" ? "bus" : SKUS[day];
    const condition = {
      table: "true",
      scope: `supplier = '${sender}'`,
      day: `supplier = '${sender}' AND sku = '${sku}'`,
    }[what];
    await this.database.query(`DELETE FROM ${table} WHERE ${condition}`);
    const prefix = { table: "", scope: `${sender}:`, day: `${sender}:${sku},` }[what];
    this.rows[table] = this.rows[table].filter((it) => !it.startsWith(prefix));
    if (table === "log") this.overtake(table, undefined, "unsure");
  }

  async copy(from, to) {
    for (const sql of [`DELETE FROM ${to}`, `INSERT INTO ${to} SELECT * FROM ${from}`]) await this.database.query(sql);
  }

  async backUp({ table }) {
    await this.copy(table, `${table}_backup`);
    this.backups[table] = this.rows[table];
  }

  async restore({ table }) {
    await this.copy(`${table}_backup`, table);
    this.rows[table] = this.backups[table];
    if (table === "log") this.overtake(table, undefined, "unsure");
  }
}

const creation = (name) =>
  `CREATE TABLE ${name} (sku text, cents integer, supplier text${name === "offers" ? ", PRIMARY KEY (supplier, sku)" : ""})`;
const EVERY_ROW = TABLES.map(
  (name) => `SELECT '${name} ' || supplier || ':' || sku || ',' || cents AS line FROM ${name}`,
).join(" UNION ALL ");

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("no run loses or doubles a row, or touches another scope", async () => {
    const seen = new Set<string>();
    const agrees = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const database = await setUp(...TABLES.flatMap((name) => [creation(name), creation(`${name}_backup`)]));
      const week = new Week(database, seen);
      for (const it of steps) {
        await week[it.kind](it);
        const expected = TABLES.flatMap((name) => week.rows[name].map((row) => `${name} ${row}`));
        expect((await database.listed(EVERY_ROW)).sort(), JSON.stringify(it)).toEqual(expected.sort());
      }
    });
    await fc.assert(agrees, {
      seed: Number(process.env.SEED ?? 23),
      numRuns: Number(process.env.WEEKS ?? 15),
      endOnFailure: true,
    });
    const outcomes = [
      "upsert loaded",
      "sync loaded",
      "sync table_would_shrink",
      "replace loaded",
      "log left out",
      "log passed over",
    ];
    const replays = ["offers loaded", "offers kept", "log loaded", "log kept", "log already_replayed", "fares loaded"];
    expect([...seen]).toEqual(expect.arrayContaining([...outcomes, ...replays.map((it) => `replay of ${it}`)]));
  });
});
