import { checkDrift } from "@intake/codegen/drift";
import { toTableSchema, toTemplate } from "@intake/codegen/export";
import { describe, expect, test } from "vitest";
import { IMPORTS, tableIn, updated } from "../../packages/codegen/src/update/testing/modules.js";
import { answersTo, draftOf, fileOf, load } from "./drafts.js";

const column = (header, cells) => `id,${header}\n${cells.map((cell, i) => `${i + 1},"${cell}"\n`).join("")}`;

describe("a draft offers separator", () => {
  test.each([
    { header: "topics", cells: ["new, sale", "sale", "sale, oak", "oak, new"], first: ["new", "sale"] },
    { header: "fits", cells: ["38|40", "42", ""], first: [38, 40] },
    { header: "Tags", cells: ["red; large", "blue; small"], first: ["red", "large"] },
  ])("for $cells, and takes it only as an answer", async ({ header, cells, first }) => {
    const text = column(header, cells);
    const draft = await draftOf(text);
    const firstOf = async (module) => (await load(module, text)).rows[0][header.toLowerCase()];
    expect(await firstOf(draft)).toBe(cells[0]);
    expect(await firstOf(answersTo(draft, /look like lists/)[0])).toEqual(first);
  });

  test.each([
    ["places", ["Lyon, France", "France", "Austin, TX, USA", "Nice, Provence", "Oslo", "Bern, BE"]],
    ["regions", ["Lyon, France", "France", "Nice, France", "Bern, Schweiz", "Schweiz"]],
    ["pairs", ["Lee, Kim", "Kim, Lee", "Kim, Park"]],
    ["prose", ["small, but it seats six people", "small", "fine, small", "it is light and strong, small"]],
    ["titles", ["Home | Acme", "Contact", "About | Acme"]],
    ["amounts", ["1,5", "5", "5,1", "open", "closed"]],
    ["JSON", ["[1,2]", "[2]", "[2,1]"]],
  ])("not for %s", async (header, cells) => {
    expect(await draftOf(column(header, cells))).not.toContain("separator");
  });
});

describe("a draft offers fillDown", () => {
  test("for a first column that names groups, and takes it only as an answer", async () => {
    const text = "order,sku,qty\n1001,A,2\n,B,1\n,C,4\n1002,A,7\n,D,3\n";
    const draft = await draftOf(text);
    const ordersOf = async (module) => (await load(module, text)).rows.map(({ order }) => order);
    expect(await ordersOf(draft)).toEqual([1001, null, null, 1002, null]);
    expect(await ordersOf(answersTo(draft, /each group/)[0])).toEqual([1001, 1001, 1001, 1002, 1002]);
  });

  test("for a column that is filled where another changes, but not for an amount", async () => {
    const draft = await draftOf("handle,title,postage,sku\na,Chair,4.5,A\na,,,B\nb,Desk,2.5,C\nc,Lamp,1.5,D\nc,,,E\n");
    expect(answersTo(draft, /each group/)[0]).toContain('title: { header: "title", fillDown: true }');
  });

  test.each([
    ["a title that some lack", "title,name\nDr,A\n,B\nMs,C\n,D\nDr,E\n,F\n"],
    ["a note", "id,note\n1,late\n2,\n3,torn\n4,\n5,wet\n6,\n"],
    ["a first cell that is empty", "code,name\n,A\nx1,B\n,C\nx2,D\n,E\n"],
    [
      "a few gaps",
      `code,name\n${Array.from({ length: 20 }, (_, i) => `${i % 9 === 4 ? "" : `x${i}`},n${i}\n`).join("")}`,
    ],
  ])("not for %s", async (_, text) => {
    expect(await draftOf(text)).not.toContain("fillDown");
  });
});

describe("a Table that makes its cells", () => {
  const MODULE = `${IMPORTS}export const lines = defineTable(
  z.object({
    order: z.int(),
    ref: z.int(),
    amount: z.number(),
    currency: z.enum(["EUR"]),
    tags: z.array(z.enum(["new", "sale"])),
  }),
  {
    unique: ["order", "ref"],
    columns: {
      order: { fillDown: true },
      ref: { cell: (text) => (text === "?" ? JSON.parse(text) : text.replace("*", "")) },
      amount: { from: ["Out", "In"], cell: (out, into) => into || \`-\${out}\` },
      currency: { from: [], cell: () => "EUR" },
      tags: { separator: ",", values: { Neu: "new" } },
    },
  },
);
`;
  const FILE = 'order,ref,Out,In,tags\n1,*1,,5.5,"Neu, sale"\n,*2,4.1,,sale\n2,*3,,1,new\n';
  const check = (text) => checkDrift(fileOf(text), tableIn(MODULE));
  const driftOf = async (text) => (await check(text)).drift.map(({ kind, column }) => `${kind} ${column}`);

  test("has no drift from a file that it loads", async () => {
    expect(await check(FILE)).toMatchObject({ ok: true, drift: [], notes: [] });
  });

  test("a function that throws costs a record, and is no drift", async () => {
    expect(await check(FILE.replaceAll(/\*[12]/g, "?"))).toMatchObject({
      ok: false,
      drift: [],
      report: { rejected: 2 },
    });
  });

  test("drift names the file's own column, and a list's item", async () => {
    expect(await driftOf(FILE.replace("Out", "Debit"))).toEqual(["missing Out", "added Debit"]);
    expect(await driftOf(FILE.replace("Neu,", "old,"))).toEqual(["new_values tags[]"]);
  });

  test("an update keeps its functions, and its answer for a new item loads", async () => {
    const later = FILE.replace("Neu,", "old,");
    const [answered] = answersTo(await updated(MODULE, later), /"old"/);
    expect((await load(answered, later)).rows[0]).toEqual({
      order: 1,
      ref: 1,
      amount: 5.5,
      currency: "EUR",
      tags: ["old", "sale"],
    });
  });

  test("its exports describe the file, and not what is made of it", async () => {
    expect(Buffer.from(await toTemplate(tableIn(MODULE))).toString()).toBe("order,ref,Out,In,tags\r\n");
    const { schema, leftOut } = toTableSchema(tableIn(MODULE));
    expect(schema.fields).toEqual([
      { name: "order", type: "integer" },
      ...["ref", "Out", "In"].map((name) => ({ name, type: "string" })),
      { name: "tags", type: "string", constraints: { required: true } },
    ]);
    expect(leftOut).toEqual(expect.arrayContaining(['cell of "ref"', 'the unique key "order", "ref"']));
  });
});
