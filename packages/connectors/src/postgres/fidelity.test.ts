import { execFileSync } from "node:child_process";
import { decimal, defineTable, fromCsv, pipeline, toArray } from "@intake/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { Order, order, orders } from "../testing/database-contract.js";
import { postgresForTests } from "../testing/databases.js";
import { hasPostgres, startPostgres } from "../testing/postgres.js";
import { load } from "../testing/samples.js";
import { toPostgres } from "./index.js";

const ORDERS = "CREATE TABLE t (order_id int PRIMARY KEY, item text)";
const trigger = (body, when = "BEFORE INSERT ON t") =>
  `CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$;
   CREATE TRIGGER f ${when} FOR EACH ROW EXECUTE FUNCTION f()`;

describe.skipIf(!hasPostgres)("with a Postgres server", () => {
  const setUp = postgresForTests();
  const DOMAINS = "CREATE DOMAIN cents AS numeric(8,2); CREATE DOMAIN price AS cents; CREATE DOMAIN prices AS price[]";
  const local = z.iso.datetime({ local: true });
  const zoned = z.iso.datetime({ offset: true });

  test.each([
    ["numeric(6,2)", z.number(), 0.1 + 0.2, "0.30", 1.005],
    ["numeric(6,2)", z.string(), "1.500", "1.50", "1e-3"],
    ["numeric(6,2)", decimal(), "1.500", "1.50", "1.505"],
    ["numeric(6,-2)", z.int(), 1200, "1200", 1250],
    ["numeric", z.string(), "-0.50", "-0.50", "12E3"],
    ["integer", z.number(), 2, "2", 2.5],
    ["bigint", z.string(), "4915112345", "4915112345", "+4915112345"],
    ["double precision", z.bigint(), 2n ** 53n, "9.007199254740992e+15", 2n ** 53n + 1n],
    ["double precision", z.string(), "0.1", "0.1", "9007199254740993"],
    ["real", z.number(), 19.99, "19.99", 0.123456789],
    ["real", z.int(), 16_777_216, "1.6777216e+07", 16_777_217],
    ["money", z.string(), "12.50", "$12.50", "12,50"],
    ["money", z.string(), "$1,234.50", "$1,234.50", "1.005"],
    ["money", z.number(), 12.5, "$12.50", 12.505],
    ["price", z.number(), 1.25, "1.25", 1.255],
    ["prices", z.array(z.number()), [1.25], "{1.25}", [1, 1.255]],
    ["integer[]", z.array(z.string().nullable()), ["7", null], "{7,NULL}", ["7", "007"]],
    ["integer[]", z.string(), "{7, NULL}", "{7,NULL}", "{7,007}"],
    ["date[]", z.array(z.string()), ["2025-02-01"], "{2025-02-01}", ["01/02/2025"]],
    ["text[]", z.array(z.string().nullable()), ['a,"b\\', null], '{"a,\\"b\\\\",NULL}', ["\0"]],
    ["varchar(3)", z.string(), "abc", "abc", "abcd"],
    ["varchar(3)", z.string(), "a ", "a ", "abc  "],
    ["name", z.string(), "abc", "abc", "x".repeat(64)],
    ["interval(0)", z.string(), "PT1H", "01:00:00", "1.6 seconds"],
    ["text", z.string(), "a", "a", "a\0b"],
    ["text", z.string(), "a", "a", "\ud800"],
    ["date", z.string(), "2025-02-01", "2025-02-01", "01/02/2025"],
    ["date", local, "2025-02-01T00:00:00", "2025-02-01", "2025-02-01T10:00:00"],
    ["daterange", z.string(), "[2025-02-01,2025-03-01)", "[2025-02-01,2025-03-01)", "[01/02/2025,01/03/2025)"],
    ["daterange", z.string(), '["2025-02-01", infinity)', "[2025-02-01,infinity)", "[2025-02-01T10:00:00,)"],
    ["datemultirange", z.string(), "{[2025-02-01,)}", "{[2025-02-01,)}", "{[2025-01-01,2025-01-05),[01/02/2025,)}"],
    ["tstzrange", z.string(), "empty", "empty", "[2025-02-01 10:00,)"],
    ["time", z.string(), "9:30", "09:30:00", "10:00:00+02:00"],
    ["time", z.string(), "10:00:00.5", "10:00:00.5", "2025-02-01T10:00:00"],
    ["timetz", z.string(), "10:00:00+02:00", "10:00:00+02", "10:00:00"],
    ["timestamp(0)", local, "2025-02-01T10:00:00", "2025-02-01 10:00:00", "2025-02-01T10:00:00.6"],
    ["timestamp", zoned, "2025-02-01T10:00:00Z", "2025-02-01 10:00:00", "2025-02-01T10:00:00+02:00"],
    ["timestamptz", z.string(), "2025-02-01 10:00+02", "2025-02-01 08:00:00+00", "2025-02-01 10:00:00"],
    ["timestamptz", z.string(), "2025-02-01T10:00:00Z", "2025-02-01 10:00:00+00", "2025-02-01"],
    ["timestamptz", local, "2025-02-01T10:00:00Z", "2025-02-01 10:00:00+00", "2025-02-01T10:00:00"],
  ])(
    "a %s column takes what it can hold unchanged, and nothing else (%#)",
    async (type, schema, fine, stored, unfit) => {
      const { sink, listed } = await setUp(DOMAINS, `CREATE TABLE t (id int UNIQUE, v ${type})`);
      const rows = [unfit, fine].map((v, id) => ({ id, v }));
      for (const mode of ["append", "upsert"]) {
        const report = await load(rows, z.object({ id: z.int(), v: schema }), sink({ mode, key: ["id"] }));
        expect(report.entries).toMatchObject([{ _line: 1, _stage: "write" }]);
        expect(await listed("SELECT v::text FROM t")).toEqual([stored]);
      }
    },
  );

  test("lines that go straight to COPY are checked as rows are, beside values that Postgres cannot read", async () => {
    const odd = { 400: "1.005,7", 900: "1,+7", 901: "1,seven", 2000: "1.100,7" };
    const lines = Array.from({ length: 3000 }, (_, i) => `${i},${odd[i] ?? `${i}.25,${i}`},é\\\n`);
    const Row = z.object({ id: z.int(), n: decimal(), code: z.string(), note: z.string() });
    const { sink, listed } = await setUp("CREATE TABLE t (id int, n numeric(8,2), code bigint, note text)");
    const quarantine = toArray();
    await pipeline(fromCsv(Buffer.from(`id,n,code,note\n${lines.join("")}`)))
      .validate(Row)
      .to(sink())
      .run({ quarantine });
    expect(quarantine.rows.map(({ _line, _errors }) => `${_line - 2} ${_errors[0].code}`)).toEqual([
      "400 unwritable_row",
      "900 unwritable_row",
      "901 database_refused",
    ]);
    expect(await listed("SELECT count(*), max(note) FROM t")).toEqual(["2997:é\\"]);
  });

  test("a local time reaches timestamptz once the Table gives its zone", async () => {
    const { sink, listed } = await setUp("CREATE TABLE t (at timestamptz)");
    await load(
      [{ at: "2025-07-01 10:00" }],
      defineTable(z.object({ at: zoned }), { timeZone: "Europe/Berlin" }),
      sink(),
    );
    expect(await listed()).toEqual(["2025-07-01 08:00:00+00"]);
  });

  test.each(["append", "upsert"])("a row that a trigger drops is quarantined, and not counted, in %s", async (mode) => {
    const { sink, listed } = await setUp(ORDERS, trigger("IF NEW.order_id % 100 = 7 THEN RETURN NULL; END IF"));
    const report = await load(orders(250), Order, sink({ mode, key: ["orderId"] }));
    expect(report.entries.map(({ _line, _errors }) => `${_line} ${_errors[0].code}`)).toEqual(
      [7, 107, 207].map((line) => `${line} database_dropped`),
    );
    expect([report.written, await listed("SELECT count(*) FROM t")]).toEqual([247, ["247"]]);
  });

  test.each([
    ["drops the new rows", trigger("RETURN NULL")],
    ["keeps the old rows", trigger("RETURN NULL", "BEFORE DELETE ON t")],
  ])("replace leaves a table alone whose trigger %s", async (_, sql) => {
    const { sink, listed } = await setUp(ORDERS, "INSERT INTO t VALUES (9, 'old')", sql);
    const replacing = load(orders(3), Order, sink({ mode: "replace" }), { maxInvalid: "100%", force: true });
    await expect(replacing).rejects.toMatchObject({ code: "replace_refused" });
    expect(await listed()).toEqual(["9:old"]);
  });

  test("a row that a trigger moves to a child, or leaves as it is stored, has arrived", async () => {
    const moving = await setUp(
      ORDERS,
      "CREATE TABLE c () INHERITS (t)",
      trigger("INSERT INTO c VALUES (NEW.*); RETURN NULL"),
    );
    expect(await load(orders(3), Order, moving.sink())).toMatchObject({ written: 3, rejected: 0 });
    expect(await moving.listed("SELECT count(*) FROM c")).toEqual(["3"]);
    const { sink } = await setUp(
      ORDERS,
      "INSERT INTO t VALUES (1, 'pen'), (2, 'old')",
      "CREATE TRIGGER same BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()",
    );
    expect(await load(orders(3), Order, sink({ mode: "upsert", key: ["orderId"] }))).toMatchObject({
      written: 3,
      rejected: 0,
    });
  });

  test("a trigger's own error code refuses only its row", async () => {
    const { sink } = await setUp(
      ORDERS,
      trigger("IF NEW.order_id = 2 THEN RAISE 'no twos' USING ERRCODE = 'AB123'; END IF"),
    );
    const { written, entries } = await load(orders(3), Order, sink());
    expect([written, entries[0]._errors[0].message]).toEqual([2, "The database refused the row: no twos."]);
  });

  const PARTITIONED = `${ORDERS} PARTITION BY RANGE (order_id); CREATE TABLE p PARTITION OF t DEFAULT`;
  const linesOf = (parent) => `CREATE TABLE lines (id int REFERENCES ${parent} ON DELETE CASCADE)`;
  test.each([
    ["a key to its partition", "t", [PARTITIONED, linesOf("p")]],
    ["a key to its parent", "p", [PARTITIONED, linesOf("t")]],
    [
      "a key to a view's table",
      "v",
      [ORDERS, "CREATE VIEW u AS SELECT * FROM t; CREATE VIEW v AS SELECT * FROM u", linesOf("t")],
    ],
  ])("replace does not cascade through %s", async (_, table, statements) => {
    const { sink } = await setUp(...statements);
    await expect(load(orders(1), Order, sink({ table, mode: "replace" }))).rejects.toThrow(/rows of "lines"/);
  });

  test("replace empties a table's partitions, but not the tables that inherit from it", async () => {
    const parted = await setUp(PARTITIONED, "INSERT INTO t VALUES (9, 'old')");
    await load(orders(1), Order, parted.sink({ mode: "replace" }));
    expect(await parted.listed()).toEqual(["1:pen"]);
    const { sink, listed } = await setUp(ORDERS, "CREATE TABLE c () INHERITS (t); INSERT INTO c VALUES (9, 'child')");
    await load(orders(1), Order, sink({ mode: "replace" }));
    expect(await listed()).toEqual(["1:pen", "9:child"]);
  });

  test("an upsert goes on beside an identity that cannot change, and moves its sequence on", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY, sku text UNIQUE, n int); INSERT INTO t (sku) VALUES ('a'), ('b')",
    );
    const rows = [
      { id: 1, sku: "a", n: 5 },
      { id: 7, sku: "b", n: 5 },
      { id: 40, sku: "c", n: 5 },
    ];
    const table = defineTable(z.object({ id: z.int(), sku: z.string(), n: z.int() }), { unique: "sku" });
    expect(await load(rows, table, sink({ mode: "upsert" }))).toMatchObject({ written: 2, entries: [{ _line: 2 }] });
    expect(await listed()).toEqual(["1:a:5", "2:b:", "40:c:5"]);
    expect(await listed("INSERT INTO t (sku) VALUES ('d') RETURNING id")).toEqual(["41"]);
  });

  test("a sequence that is ahead stays where it is", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (order_id serial, item text); ALTER SEQUENCE t_order_id_seq RESTART 500",
    );
    await load([order(7)], Order, sink());
    expect(await listed("SELECT nextval('t_order_id_seq')")).toEqual(["500"]);
  });

  test("a hundred batches take few subtransactions, and a late refusal loses none of those before it", async () => {
    const { sink, listed } = await setUp("CREATE TABLE t (order_id int CHECK (order_id != 90), item text)");
    const files = orders(100).map(({ orderId }) => Buffer.from(`orderId,item\n${orderId},pen\n`));
    const report = await pipeline(fromCsv(files)).validate(Order).to(sink()).run({ quarantine: toArray() });
    expect([report.written, await listed("SELECT count(DISTINCT order_id) FROM t")]).toEqual([99, ["99"]]);
    expect(await listed("SELECT count(*), count(DISTINCT xmin::text) < 12 AS few FROM t")).toEqual(["99:true"]);
  });

  test("a user who may only insert is stopped with the grant to ask for, and loads with no history", async () => {
    const { server, listed } = await setUp(
      "CREATE TABLE t (order_id serial, item text)",
      "CREATE ROLE clerk LOGIN PASSWORD 'x'; GRANT USAGE ON SCHEMA public TO clerk; GRANT INSERT ON t TO clerk",
    );
    const sink = toPostgres(server.url.replace(/intake:.*@/, "clerk:x@"), { table: "t" });
    await expect(load(orders(2), Order, sink)).rejects.toThrow(
      /GRANT SELECT, INSERT ON "public"."intake_loads".*`history: false`/,
    );
    const report = await load(orders(2), Order, sink, { history: false });
    expect(report.warnings.map(({ code }) => code)).toEqual(["sequence_behind"]);
    expect(await listed()).toEqual(["1:pen", "2:pen"]);
  });

  test("sslmode prefer and allow do without TLS where the server has none, and require does not", async () => {
    const { location } = await setUp();
    const loadBy = (query) => load(orders(1), Order, toPostgres(location + query, { table: "t" }));
    for (const mode of ["prefer", "allow"]) expect(await loadBy(`?sslmode=${mode}`)).toMatchObject({ written: 1 });
    await expect(loadBy("?sslmode=verify-full")).rejects.toThrow("does not support SSL");
    vi.stubEnv("PGSSLMODE", "prefer");
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await loadBy("")).toMatchObject({ written: 1 });
  });

  test("prefer takes TLS where the server has it", async () => {
    const { at, dir } = folderWith();
    const [key, cert] = [at("key"), at("cert")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db".split(" ");
    execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
    const server = await startPostgres({ fsync: "off", ssl: "on", ssl_key_file: key, ssl_cert_file: cert }, [dir, key]);
    onTestFinished(() => server.stop());
    await server.query(`CREATE FUNCTION secure() RETURNS bool LANGUAGE sql AS 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
      CREATE TABLE t (order_id int, item text, tls bool DEFAULT secure())`);
    for (const mode of ["prefer", "allow"])
      await load(orders(1), Order, toPostgres(`${server.url}?sslmode=${mode}`, { table: "t" }));
    expect(await server.query("SELECT tls FROM t")).toEqual([{ tls: true }, { tls: false }]);
  });
});
