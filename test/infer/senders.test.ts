import { marksOf, resolveMark } from "@intake/codegen/update";
import { defineTable } from "@intake/core";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/index.js";
import { fileOf } from "./drafts.js";
import { judge, SENDERS } from "./senders.js";

test("lists of goods, orders and payments get most of their columns, and no wrong one", async () => {
  const verdicts = [];
  for (const sender of SENDERS)
    verdicts.push(...judge(sender, (await defineTable(sender.object).inspect(fileOf(sender.csv))).mapping));
  expect(verdicts.filter(({ verdict }) => verdict === "wrong")).toEqual([]);
  const taken = verdicts.filter(({ confidence }) => confidence === "sure" || confidence === "likely");
  expect(taken.length / verdicts.length).toBeGreaterThan(0.9);
});

const OFFER = `import { decimal } from "intake";
import { z } from "zod";

export const Size = z.object({ width: z.number() });
export const Offer = z.object({
  sku: z.string(),
  name: z.string(),
  price: decimal({ scale: 2 }),
  currency: z.enum(["EUR", "USD"]),
  stock: z.int(),
  tags: z.array(z.enum(["new", "sale"])).default([]),
  status: z.enum(["active", "inactive", "pending"]),
  size: Size.optional(),
});
`;
const ACME = `Item code;Désignation;Prix HT (EUR);Qté;Étiquettes;Statut;Délai
00417;Chaise;1.234,50;4;neuf, sale;Actif;2
00418;Table;0,35;0;;Inactif;5
00419;Lampe;7,00;2;sale;Pend.;5
`;

async function drafted(files, ...flags) {
  const folder = folderWith({ "offer.schema.ts": OFFER, "acme.csv": ACME, ...files });
  const result = await folder.intake([
    "infer",
    "acme.csv",
    "--as",
    "offer.schema.ts",
    "-o",
    "acme.schema.ts",
    ...flags,
  ]);
  return { folder, ...result };
}

/** Picks the answer whose label matches, in the one mark that has such an answer. */
function answer(folder, file, label) {
  const text = folder.read(file);
  const marks = marksOf(text).filter(({ choices }) => choices.some((it) => label.test(it.label)));
  expect(marks, text).toHaveLength(1);
  const choice = marks[0].choices.find((it) => label.test(it.label));
  folder.write(file, resolveMark(text, marks[0].line, choice));
}

async function rowsOf(folder, input = "acme.csv", schema = "acme.schema.ts") {
  const { code, stderr } = await folder.intake(["run", input, "--schema", schema, "-o", "out.jsonl"]);
  expect(code, stderr).toBe(0);
  return folder.jsonl("out.jsonl").map(Object.values);
}

describe("infer --as", () => {
  test("drafts only a Table, asks what is not sure, and its answers make it load and check", async () => {
    const { folder, code, stderr } = await drafted({});
    expect(code, stderr).toBe(0);
    const text = folder.read("acme.schema.ts");
    expect(text).toContain('import { Offer } from "./offer.schema.js";\n\n');
    expect(text).not.toMatch(/z\.\w+\(/);
    expect(marksOf(text).map(({ field }) => field)).toEqual([
      undefined,
      "name",
      "price",
      "currency",
      "stock",
      "tags",
      "status",
    ]);
    answer(folder, "acme.schema.ts", /EUR in every row/);
    answer(folder, "acme.schema.ts", /"Pend\." means "pending"/);
    expect(await rowsOf(folder)).toEqual([
      ["00417", "Chaise", "1234.50", "EUR", 4, ["new", "sale"], "active"],
      ["00418", "Table", "0.35", "EUR", 0, [], "inactive"],
      ["00419", "Lampe", "7.00", "EUR", 2, ["sale"], "pending"],
    ]);
    expect(await folder.intake(["check", "acme.csv", "--schema", "acme.schema.ts"])).toMatchObject({ code: 0 });
    expect(folder.read("offer.schema.ts")).toBe(OFFER);
  });

  const simple = (fields) => `import { z } from "zod";\nexport default z.object({ sku: z.string(), ${fields} });\n`;

  test("of two columns that fit alike neither is taken, and each answer brings its own spelling", async () => {
    const { folder } = await drafted({
      "offer.schema.ts": simple("price: z.number()"),
      "acme.csv": "sku;Net price;Gross price\nA1;1,50;€1.79\nA2;2,25;€2.68\n",
    });
    expect(folder.read("acme.schema.ts")).toContain("price: {},");
    answer(folder, "acme.schema.ts", /Gross/);
    expect(await rowsOf(folder)).toEqual([
      ["A1", 1.79],
      ["A2", 2.68],
    ]);
  });

  test.each([
    {
      field: 'status: z.enum(["active", "inactive"])',
      header: "Actif",
      cells: ["oui", "non"],
      want: ["active", "inactive"],
    },
    { field: "isActive: z.boolean()", header: "Status", cells: ["Aktiv", "Inaktiv"], want: [true, false] },
    {
      field: "size: z.object({ width: z.int() })",
      header: "size.width",
      cells: [3, 4],
      want: [{ width: 3 }, { width: 4 }],
    },
  ])("$header fills $field", async ({ field, header, cells, want }) => {
    const { folder } = await drafted({
      "offer.schema.ts": simple(field),
      "acme.csv": `sku,${header}\nA1,${cells[0]}\nA2,${cells[1]}\n`,
    });
    expect((await rowsOf(folder)).map(([, value]) => value)).toEqual(want);
  });

  test("a file with the object's own names gets no question, and another Table's key is kept", async () => {
    const { folder } = await drafted({
      "offer.schema.ts": `import { defineTable } from "intake";\nimport { z } from "zod";
        export const Offer = z.object({ sku: z.string(), note: z.string().optional() });
        export const first = defineTable(Offer, { unique: "sku", scope: { supplier: "first" } });`,
      "acme.csv": "SKU\nA1\nA2\n",
    });
    expect(folder.read("acme.schema.ts").replace(/\s+/g, " ")).toMatch(
      /^(?!.*REVIEW).*defineTable\(Offer, \{ unique: "sku", columns: \{ sku: \{ header: "SKU" \}, \}, \}\);/,
    );
  });

  test.each([
    { module: "export const n = 1;", flags: [], says: "exports no z.object" },
    {
      module: `${OFFER}export const Other = z.object({ a: z.int() });`,
      flags: [],
      says: "has several that could be the row",
    },
    { module: OFFER, flags: ["--export", "Nope"], says: 'has none called "Nope"' },
    { module: OFFER, flags: ["-o", "offer.schema.ts", "--force"], says: "offer.schema.ts" },
  ])("is refused with the cause: $says", async ({ module, flags, says }) => {
    const { folder, code, stderr } = await drafted({ "offer.schema.ts": module }, ...flags);
    expect([code, stderr, folder.read("offer.schema.ts")]).toEqual([2, expect.stringContaining(says), module]);
  });

  test("--from gets the same suggestions", async () => {
    const properties = { sku: { type: "string" }, quantity: { type: "integer" }, status: { enum: ["active", "gone"] } };
    const folder = folderWith({
      "c.json": JSON.stringify({ properties }),
      "in.csv": "Item code,Qty,Statut\nA1,2,Actif\n",
    });
    await folder.intake(["infer", "in.csv", "--from", "c.json", "-o", "s.ts"]);
    expect(await rowsOf(folder, "in.csv", "s.ts")).toEqual([["A1", 2, "active"]]);
  });
});

describe("infer --update on one sender's Table", () => {
  const HEAD = 'import { defineTable } from "intake";\n';
  const OBJECT = `import { z } from "zod";
export const Offer = z.object({
  sku: z.string(),
  quantity: z.int(),
  status: z.enum(["active", "inactive"]),
});
`;
  const IMPORT = 'import { Offer } from "./offer.js";\n';
  const table = (name) => `export const ${name} = defineTable(Offer, {
  columns: {
    quantity: { header: "Quantity" },
    status: { header: "Status" },
  },
});
`;
  const MAY = "sku,Qty,Status,Weight\nA1,,Aktiv,1.5\nA2,3,inactive,2.5\n";
  const update = (folder, file, ...flags) => folder.intake(["infer", "may.csv", "-o", file, "--update", ...flags]);

  test.each([
    { where: "is imported", file: "acme.ts", files: { "offer.ts": OBJECT, "acme.ts": HEAD + IMPORT + table("acme") } },
    {
      where: "has two Tables",
      file: "offer.ts",
      files: { "offer.ts": HEAD + OBJECT + table("acme") + table("other") },
    },
    {
      where: "another module imports",
      file: "offer.ts",
      files: {
        "offer.ts": HEAD + OBJECT + table("acme"),
        "more/other.ts": HEAD + IMPORT.replace("./", "../") + table("other"),
      },
    },
  ])("leaves alone an object that $where", async ({ file, files }) => {
    const folder = folderWith({ ...files, "may.csv": MAY });
    const { code, stderr } = await update(folder, file, "--export", "acme");
    expect(code, stderr).toBe(0);
    const text = folder.read(file);
    expect(text).toContain('header: ["Quantity", "Qty"]');
    expect(text).toMatch(/"Weight" is new.*not loaded/);
    expect(marksOf(text).map((mark) => mark.text)).toContainEqual(expect.stringContaining("every sender: .nullable()"));
    expect((await update(folder, file, "--export", "acme")).stderr).toContain("Nothing to change");
    answer(folder, file, /another word/);
    answer(folder, file, /leave out every column/);
    expect(folder.read(file)).toContain('values: { Aktiv: "active" }');
    expect(folder.read("offer.ts")).toContain(OBJECT);
    expect(folder.read(file).includes(table("other"))).toBe(files[file].includes(table("other")));
  });

  test("asks each of a module's senders its own questions, and leaves shared options alone", async () => {
    const columns = 'const columns = { quantity: { header: "Quantity" } };\n';
    const tables = ["acme", "other"].map((name) => `export const ${name} = defineTable(Offer, { columns });\n`);
    const folder = folderWith({ "offer.ts": HEAD + OBJECT + columns + tables.join(""), "may.csv": MAY });
    for (const name of ["acme", "other"]) await update(folder, "offer.ts", "--export", name);
    expect(folder.read("offer.ts")).toContain(OBJECT + columns);
    expect(folder.read("offer.ts").match(/"Weight" is new/g)).toHaveLength(2);
  });

  test("adds a field to the sender's own extension, and to an object that only a program imports", async () => {
    const folder = folderWith({
      "offer.ts": HEAD + OBJECT + table("first"),
      "own.ts": `${HEAD}import { z } from "zod";\n${IMPORT}export const own = defineTable(Offer.extend({ note: z.string().optional() }));\n`,
      "may.csv": MAY,
    });
    await update(folder, "own.ts");
    expect(folder.read("own.ts")).toContain("weight: z.number().optional()");
    folder.write("own.ts", `${IMPORT}console.log(Offer);\n`);
    await update(folder, "offer.ts");
    expect(folder.read("offer.ts")).toContain("weight: z.number().optional()");
  });
});

test("check shares files out among a module's Tables, and holds children to their parents", async () => {
  const folder = folderWith({
    "feed.ts": `import { defineTable } from "intake"; import { z } from "zod";
      export const shops = defineTable(z.object({ id: z.int() }));
      export const orderLines = defineTable(z.object({ shop: z.int(), qty: z.int() }), {
        references: { shop: { table: shops, field: "id" } },
      });`,
    "shops.csv": "id\n1\n2\n",
    "order_lines.csv": "shop,qty\n1,5\n2,6\n",
  });
  const check = (...flags) => folder.intake(["check", "*.csv", "--schema", "feed.ts", ...flags]);
  expect(await check()).toMatchObject({ code: 0 });
  folder.write("order_lines.csv", "shop,qty,note\n1,5,a\n3,6,b\n");
  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining("--update --export orderLines") });
  expect(JSON.parse((await check("--json")).stdout)).toMatchObject({
    ok: false,
    tables: { shops: { ok: true }, orderLines: { drift: [{ kind: "added" }], report: { rejected: 1 } } },
  });
});
