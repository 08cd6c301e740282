import { Readable } from "node:stream";
import { choiceOf, defineTable } from "@intake/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { fromFile, fromQuarantine } from "../index.js";
import { batchesOf, read, recordsOf } from "../testing/samples.js";

const Item = z.object({ sku: z.string(), name: z.string(), price: z.number().nullable() });
const item = (sku, name = "nut", tag = "Item") =>
  `<${tag} sku="${sku}"><Name>${name}</Name><Price>1.5</Price></${tag}>`;
const items = (count, tag) => Array.from({ length: count }, (_, i) => item(i + 1, "nut", tag)).join("\n");
const source = (xml, options) => fromFile(Buffer.from(xml), { name: "a.xml", ...options });
const skus = async (xml, options, table = Item) =>
  (await read(source(xml, options), table)).rows.map(({ sku }) => sku).join();

test.each([
  { xml: '<r a="1"><b>2</b><c/></r>', want: { a: "1", b: "2", c: null }, why: "attributes and children" },
  { xml: '<p:r xmlns:p="u" p:a="1"><p:b>2</p:b></p:r>', want: { a: "1", b: "2" }, why: "no prefixes" },
  {
    xml: '<r><a xsi:nil="true"/><b>x<!-- c -->y<![CDATA[<&]]></b></r>',
    want: { a: null, b: "xy<&" },
    why: "nil, CDATA",
  },
  { xml: '<r><a k="1">\n<b>2</b>\n</a><d w="3"/></r>', want: { a: { k: "1", b: "2" }, d: { w: "3" } }, why: "nesting" },
  { xml: "<r><t>a</t><u>x</u><t>b</t></r>", want: { t: ["a", "b"], u: "x" }, why: "a list" },
  { xml: '<r><p c="EUR">5</p></r>', want: { p: "5", "p.c": "EUR" }, why: "text beside an attribute" },
  {
    xml: '<r><n l="de">a</n><n l="en">b</n></r>',
    want: {
      n: [
        { l: "de", value: "a" },
        { l: "en", value: "b" },
      ],
    },
    why: "a list of those",
  },
  { xml: '<r c="USD">1.08</r>', want: { c: "USD", r: "1.08" }, why: "a record's own text" },
  { xml: "<r><d>a <b>b</b> c</d></r>", want: { d: "a <b>b</b> c" }, why: "markup within text" },
  {
    xml: "<r><d>a <!-- no --><b>b<?no?></b><![CDATA[<!--c-->]]></d></r>",
    want: { d: "a <b>b</b><![CDATA[<!--c-->]]>" },
    why: "no comments in it",
  },
  { xml: "<r><Unit_x0020_Price>1</Unit_x0020_Price></r>", want: { "Unit Price": "1" }, why: "an escaped name" },
  { xml: '<r id="1"><id>2</id></r>', want: { "@id": "1", id: "2" }, why: "an attribute and a child of one name" },
  { xml: "<r><__proto__>1</__proto__></r>", want: JSON.parse('{"__proto__":"1"}'), why: "any name" },
  { xml: "<id>7</id>", want: { id: "7" }, why: "bare values" },
])("cells: $why", async ({ xml, want }) => {
  expect(await recordsOf(source(`<all>${xml}${xml}</all>`))).toEqual([want, want]);
});

test("what the head shows of an element holds for every record, and a draft pins the lists", async () => {
  const xml = '<all><r><t>a</t><p c="EUR"/></r><r><t>a</t><t>b</t><p c="EUR">5</p></r></all>';
  const [batch] = await batchesOf(source(xml));
  expect(batch.object(0)).toEqual({ t: ["a"], p: null, "p.c": "EUR" });
  expect(batch.layout.findings.pins).toEqual({ records: "all.r", lists: ["t"] });
});

test("nested text is decoded by the Table, where one element is a list of one and a missing one is null", async () => {
  const Row = z.object({
    size: z.object({ w: z.int(), metric: z.boolean() }),
    tag: z.array(z.int()),
    note: z.string().nullable(),
  });
  const xml = "<all><r><size><w> 3 </w><metric>true</metric></size><tag>1</tag></r></all>";
  expect((await read(source(xml), Row)).rows).toEqual([{ size: { w: 3, metric: true }, tag: [1], note: null }]);
});

test("nested names match as headers do, in lists too, and two that fit one field cost their record", async () => {
  const Row = z.object({ line: z.array(z.object({ unitPrice: z.int().nullable() })) });
  const records = [
    "<Unit-Price>1</Unit-Price>",
    "<UNITPRICE>2</UNITPRICE>",
    "<unit_price>3</unit_price><unit-price>4</unit-price>",
  ];
  const { rows, entries } = await read(
    source(`<all>${records.map((it) => `<r><Line>${it}</Line></r>`).join("")}</all>`),
    Row,
  );
  expect(rows).toEqual([1, 2].map((unitPrice) => ({ line: [{ unitPrice }] })));
  expect(entries[0]._errors[0].message).toMatch(/could be any of unit_price, unit-price/);
});

test("the items of a list keep the prefix or the escape that the Table gives their names", async () => {
  const line = { "net:v": 1, a_x0020_b: 2 };
  const Row = z.object({ line: z.array(z.object({ "net:v": z.int().nullable(), a_x0020_b: z.int().nullable() })) });
  const xml = `<all>${"<r><line><net:v>1</net:v><a_x0020_b>2</a_x0020_b></line></r>".repeat(2)}</all>`;
  expect((await read(source(xml), Row)).rows[0]).toEqual({ line: [line] });
});

test("under a Table, a child that comes twice costs only its own record", async () => {
  for (const name of ["<name>A</name>", '<name l="de">A</name>']) {
    const xml = `<all><r><id>1</id>${name}${name}</r><r><id>2</id>${name}</r></all>`;
    const { rows, entries } = await read(source(xml), z.object({ id: z.int(), name: z.string() }));
    expect([rows, entries.length]).toEqual([[{ id: 2, name: "A" }], 1]);
  }
});

test("under a Table, text with attributes that often repeats is a list also where there is one", async () => {
  const xml = `<all>${[3, 1].map((times) => `<r>${'<name l="de">A</name>'.repeat(times)}</r>`).join("")}</all>`;
  const Row = z.object({ name: z.array(z.object({ l: z.string(), value: z.string() })) });
  expect((await read(source(xml, { records: "r" }), Row)).rows[1]).toEqual({ name: [{ l: "de", value: "A" }] });
});

test("a text field takes an element that holds only markup, and so does a draft where another has text around it", async () => {
  const xml = "<all><r><d><p>Tom</p><!-- no --></d><o><p>1</p></o></r><r><d>a <b>b</b></d><o><p>2</p></o></r></all>";
  const want = [
    { d: "<p>Tom</p>", o: { p: "1" } },
    { d: "a <b>b</b>", o: { p: "2" } },
  ];
  expect((await read(source(xml), z.object({ d: z.string(), o: z.object({ p: z.string() }) }))).rows).toEqual(want);
  expect(await recordsOf(source(xml))).toEqual(want);
});

test("a Table may spell a name with its escapes or without", async () => {
  const xml = `<all>${"<r><Unit_x0020_Price>1</Unit_x0020_Price></r>".repeat(2)}</all>`;
  for (const key of ["unitPrice", "unitX0020Price"])
    expect((await read(source(xml), z.object({ [key]: z.int() }))).rows[0]).toEqual({ [key]: 1 });
});

describe("namespaces", () => {
  const feed = (...records) =>
    source(`<all xmlns:net="n" xmlns:gross="g">${records.map((it) => `<r>${it}</r>`).join("\n")}</all>`);
  const maybe = z.int().nullable();
  const Both = defineTable(z.object({ v: maybe, other: maybe }), { columns: { other: { header: "gross:v" } } });
  const [v, net, gross] = ["<v>1</v>", "<net:v>2</net:v>", "<gross:v>3</gross:v>"];
  /** More than is surveyed. */
  const many = (record) => Array(2200).fill(`${record}<pad>${"x".repeat(1000)}</pad>`);

  test("names that clash have their prefixes in every record, in any order", async () => {
    expect(await recordsOf(feed(net + gross, gross + net, gross))).toEqual([
      { "net:v": "2", "gross:v": "3" },
      { "net:v": "2", "gross:v": "3" },
      { "gross:v": "3" },
    ]);
    const attributes = await recordsOf(feed('<a net:v="2" gross:v="3"/>', '<a gross:v="3" net:v="2"/>'));
    expect(attributes).toEqual(Array(2).fill({ a: { "net:v": "2", "gross:v": "3" } }));
    expect((await recordsOf(feed(`<v xmlns="o">4</v>${v}`, v)))[0]).toEqual({ v: "1", "{o}v": "4" });
  });

  test("two prefixes of one namespace are no clash, nor is a stray empty xmlns", async () => {
    expect(await recordsOf(feed(net, '<p:v xmlns:p="n">2</p:v>'))).toEqual([{ v: "2" }, { v: "2" }]);
    const xml = `<all xmlns="a"><r>${v}</r><r><v xmlns="">1</v></r><r xmlns="b">${v}</r></all>`;
    expect(await recordsOf(source(xml))).toEqual(Array(3).fill({ v: "1" }));
  });

  test("a prefix that the Table names holds where the file has no clash, and the bare name is the other's", async () => {
    expect((await read(feed(gross, gross), Both)).rows[0]).toEqual({ v: null, other: 3 });
    expect((await read(feed(gross + net, gross), Both)).rows[0]).toEqual({ v: 2, other: 3 });
  });

  test("a bare name that could be either stops the run, however late that shows", async () => {
    for (const records of [
      [net + gross, net],
      [...many(net), gross],
      [...many(net), v],
      ['<v xmlns="urn:a">1</v><v xmlns="urn:b">2</v>', '<v xmlns="urn:a">1</v>'],
    ])
      await expect(read(feed(...records), z.object({ v: maybe }))).rejects.toMatchObject({ code: "ambiguous_column" });
  });

  test("a late name takes nothing from one with no prefix, nor does it in a replay", async () => {
    expect((await read(feed(...many(v), gross), z.object({ v: maybe }))).rows.at(-1)).toEqual({ v: null });
    const { entries } = await read(feed("<v>x</v>", ...many(v), "<gross:v>x</gross:v>"), Both);
    const mended = JSON.parse(JSON.stringify({ ...entries[1], _raw: `<r>${gross}</r>` }));
    expect((await read(fromQuarantine([mended]), Both)).rows).toEqual([{ v: null, other: 3 }]);
  });
});

describe("a bank statement in camt.053", () => {
  const amounts = (tag, count) => `<${tag}><Amt Ccy="EUR">1.50</Amt></${tag}>`.repeat(count);
  const camt = (entries, statements = 1, options = {}) => {
    const statement = `<Stmt><Id>1</Id>${amounts("Bal", 2)}${amounts("Ntry", entries)}</Stmt>`;
    return source(`<Document><BkToCstmrStmt>${statement.repeat(statements)}</BkToCstmrStmt></Document>`, options);
  };

  test.each([
    [1, 1],
    [3, 1],
    [2, 2],
  ])("gives its %i entries of each of %i, and offers the balances", async (entries, statements) => {
    const [{ layout, length }] = await batchesOf(camt(entries, statements));
    expect([layout.records, length]).toEqual(["Document.BkToCstmrStmt.Stmt.Ntry", entries * statements]);
    expect(layout.findings.doubts[0].answers[0].table).toEqual({ records: "Document.BkToCstmrStmt.Stmt.Bal" });
  });

  test("does not warn of the balances once the entries are named", async () => {
    const { report } = await read(camt(2, 1, { records: "Ntry" }), z.object({ amt: z.number(), amtCcy: z.string() }));
    expect([report.accepted, report.warnings]).toEqual([2, []]);
  });

  test("has no records on a day with no entries", async () => {
    expect(await recordsOf(camt(0, 1, { records: "Document.BkToCstmrStmt.Stmt.Ntry" }))).toEqual([]);
    await expect(recordsOf(camt(0, 1, { records: "Stmt.Entry" }))).rejects.toMatchObject({ code: "records_not_found" });
  });
});

describe("which element is the record", () => {
  const brands = "<Brands><Brand><Id>1</Id></Brand><Brand><Id>2</Id></Brand></Brands>";
  const two = `<Feed><New>${items(2)}</New><Old>${item(9)}</Old></Feed>`;

  test("the one that fits the Table, even if it is there only once, or in groups", async () => {
    expect(await skus(`<Feed>${brands}<Items>${items(1)}</Items></Feed>`)).toBe("1");
    expect(await skus(`<Feed><Group>${items(2)}</Group><Group>${item(9)}</Group></Feed>`)).toBe("1,2,9");
    expect(await skus(`<Feed><Head sku="x"><Name>list</Name></Head>${items(2)}</Feed>`)).toBe("1,2");
    expect(await skus(item(4))).toBe("4");
  });

  test("with no Table, the outermost that repeats, and a draft is told what is left out", async () => {
    const [{ layout, length }] = await batchesOf(source(`<Feed day="1"><By>Ann</By><Items>${items(3)}</Items></Feed>`));
    expect([layout.records, length]).toEqual(["Feed.Items.Item", 3]);
    expect(layout.findings.doubts[0].text).toMatch(/left out: "day", "By"/);
    expect(await recordsOf(source(`<Feed><Items>${items(1)}</Items></Feed>`))).toEqual([
      { sku: "1", Name: "nut", Price: "1.5" },
    ]);
  });

  test("several stop the run, and are listed", async () => {
    const error = await skus(two).catch((it) => it);
    expect(choiceOf(error).among.map(({ value }) => value)).toEqual(["Feed.New.Item", "Feed.Old.Item"]);
    await expect(recordsOf(source(`<Feed>${brands}${items(2)}</Feed>`))).rejects.toMatchObject({
      code: "several_lists",
    });
  });

  test("a second list stops the run however far down it starts", async () => {
    const xml = `<Feed><New>${items(40_000)}</New><Old>${item(9)}</Old></Feed>`;
    await expect(skus(xml)).rejects.toThrow(/several lists[\s\S]*40,000 items[\s\S]*Feed.Old.Item/);
  });

  test.each([
    ["Feed.Old.Item", "9"],
    ["/Feed/p:Old/Item", "9"],
    ["New.Item", "1,2"],
    ["Item", "1,2,9"],
  ])("records: %s picks", async (records, want) => {
    expect([await skus(two, { records }), await skus(two, {}, defineTable(Item, { records }))]).toEqual([want, want]);
  });

  test("under a named path, a record of another name in the same list is not left out unseen", async () => {
    const warnings = async (xml, records) => (await read(source(xml, { records }), Item)).report.warnings;
    expect(await warnings(`<Feed>${items(2)}${items(1, "item")}</Feed>`, "Item")).toMatchObject([
      { code: "elements_left_out" },
    ]);
    expect(await warnings(two, "New.Item")).toEqual([]);
  });

  test("an empty list is no records, but a wrong path or another document is an error", async () => {
    expect(await skus("<Feed><Items/></Feed>")).toBe("");
    expect(await skus("<Feed><By>Ann</By><Items> </Items></Feed>", { records: "Feed.Items.Item" })).toBe("");
    await expect(skus(two, { records: "Feed.Item" })).rejects.toMatchObject({ code: "records_not_found" });
    await expect(skus(brands)).rejects.toThrow(/no list with the Table's columns[\s\S]*Brands.Brand/);
    const error = '<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>';
    await expect(skus(error)).rejects.toMatchObject({ code: "records_not_found" });
    await expect(recordsOf(source(error, { name: "a.csv" }))).rejects.toThrow(/XML document/);
  });
});

test.each([
  { bad: item(2, "Nuts & bolts"), message: /bare &/ },
  { bad: item(2, "&nbsp;"), message: /&nbsp;/ },
  { bad: item(2, "a < b"), message: /bare </ },
  { bad: item(2, "Washer <M4>"), message: /closing tag/ },
  { bad: item('2"x'), message: /attribute/ },
  { bad: item(2).replace("</Name>", "</name>"), message: /closing tag/ },
  { bad: 'Item sku="2"/>', message: /text between/ },
  { bad: item(2).replace("</Item>", ""), message: /closing tag/ },
])("a broken record costs only itself, and replays once mended: $bad", async ({ bad, message }) => {
  const { rows, entries } = await read(source(`<Items>\n${item(1)}\n${item(5)}\n${bad}\n${item(3)}\n</Items>`), Item);
  expect(rows.map(({ sku }) => sku)).toEqual(["1", "5", "3"]);
  expect(entries).toMatchObject([
    { _line: 4, _raw: bad, _errors: [{ code: "invalid_xml", message: expect.stringMatching(message) }] },
  ]);
  const mended = await read(fromQuarantine([{ ...entries[0], _raw: item(2, "a &amp; b") }]), Item);
  expect(mended.rows).toEqual([{ sku: "2", name: "a & b", price: 1.5 }]);
});

test("one changed byte costs at most its own record, which is not lost unseen, or else fails the run", async () => {
  const sound = Buffer.from(`<Feed><Items>\n${items(12)}\n</Items></Feed>`);
  const byte = fc.constantFrom(...Buffer.from("<>/&\"'= x!?\xff", "latin1"));
  let survived = 0;
  const holds = fc.asyncProperty(fc.nat(sound.length - 1), byte, async (at, to) => {
    const result = await read(source(Object.assign(Buffer.from(sound), { [at]: to })), Item).catch((error) => error);
    if (result instanceof Error) return void expect(result.name).toBe("IntakeError");
    const intact = result.rows.filter(({ sku, name, price }) => Number(sku) > 0 && name === "nut" && price === 1.5);
    expect(intact.length).toBeGreaterThanOrEqual(11);
    expect(result.report.read).toBeGreaterThanOrEqual(12);
    survived++;
  });
  await fc.assert(holds, { seed: 17, numRuns: 300 });
  expect(survived).toBeGreaterThan(200);
});

test("chunk sizes change no row, line or raw text", async () => {
  const bytes = Buffer.from(
    `<Items>\r\n${items(9000).replaceAll("nut", "Größe 🙂")}\n${item("x").replace("1.5", "?!")}</Items>`,
  );
  const chunks = Array.from({ length: Math.ceil(bytes.length / 1013) }, (_, i) =>
    bytes.subarray(i * 1013, (i + 1) * 1013),
  );
  for (const input of [bytes, Readable.from(chunks)]) {
    const { rows, entries } = await read(fromFile(input, { name: "a.xml" }), Item);
    expect(rows).toEqual(
      Array.from({ length: 9000 }, (_, i) => ({ sku: String(i + 1), name: "Größe 🙂", price: 1.5 })),
    );
    expect(entries).toMatchObject([{ _line: 9002, _byte: bytes.indexOf('<Item sku="x"'), _record: { Price: "?!" } }]);
  }
});

test("the encoding is the one that the file declares, and a wrong byte costs its record", async () => {
  const xml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><Items>${item(1, "Größe")}${item(2)}</Items>`;
  const files = [
    Buffer.from(xml("ISO-8859-1"), "latin1"),
    Buffer.from(`\ufeff${xml("UTF-16")}`, "utf16le"),
    xml("utf-16"),
  ];
  for (const file of files) expect((await read(source(file), Item)).rows[0].name).toBe("Größe");
  const { rows, entries } = await read(source(Buffer.from(xml("UTF-8"), "latin1")), Item);
  expect([rows.length, entries[0]._errors[0].code]).toEqual([1, "invalid_encoding"]);
  expect((await read(fromQuarantine(entries, { encoding: "latin1" }), Item)).rows[0].name).toBe("Größe");
});

test("no entity is fetched or expanded", async () => {
  const doctype = '<!DOCTYPE Items SYSTEM "items.dtd" [<!ENTITY e SYSTEM "other.txt"><!ENTITY co "A &amp; B">]>';
  const { rows, entries } = await read(
    source(`${doctype}<Items>${item(1)}${item(2, "&e;")}${item(3, "&co;")}</Items>`),
    Item,
  );
  expect([rows.length, entries.map(({ _errors }) => _errors[0].code)]).toEqual([1, ["invalid_xml", "invalid_xml"]]);
});

test.each([
  { xml: `<Items>${items(3)}`, code: "cut_short" },
  { xml: `<Items>${items(3).slice(0, -20)}`, code: "cut_short" },
  { xml: `<Items>${items(3)}</Other>`, code: "invalid_xml" },
  { xml: `<Items>${items(3)}</Items>1,2,3`, code: "invalid_xml" },
  { xml: `<!DOCTYPE a [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><Items>${item(1, "&b;")}</Items>`, code: "invalid_xml" },
  { xml: "<a>".repeat(100_000), code: "too_deep" },
  {
    xml: `<Items>${items(2)}${item(3, "x".repeat(5000))}</Items>`,
    limits: { recordBytes: 4000 },
    code: "record_too_large",
  },
  { xml: "", code: "empty_file" },
])("a file fails with $code: %#", async ({ xml, limits, code }) => {
  await expect(skus(xml, { limits })).rejects.toMatchObject({ code });
});

test("a record with too many cells is rejected", async () => {
  const wide = `<Item ${Array.from({ length: 30 }, (_, i) => `a${i}=""`).join(" ")}/>`;
  const { entries } = await read(source(`<Items>${items(2)}${wide}</Items>`, { limits: { columns: 20 } }), Item);
  expect(entries).toMatchObject([{ _errors: [{ code: "too_many_columns" }] }]);
});

test("content wins over the name, both ways", async () => {
  expect(await skus(`<?xml version="1.0"?><Items>${items(2)}</Items>`, { name: "a.csv" })).toBe("1,2");
  expect(await skus(`<Items>${items(2)}</Items>`, { name: "download" })).toBe("1,2");
  expect(await recordsOf(source("<TICKER>,<VOL>\nA,1\nB,2\n", { name: "a.txt" }))).toHaveLength(2);
});
