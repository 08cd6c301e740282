import { describe, expect, test } from "vitest";
import { checkDrift } from "./drift/index.js";
import { marksOf, resolveMark, updateModule } from "./index.js";
import { fileOf, IMPORTS, onlyGrew, rowsOf, tableIn, updated } from "./testing/modules.js";

const OLD = "id,Quantity,status\n1,2,paid\n2,3,open\n";
const NEW = "id,Qty,status,Gift Note\n3,4,paid,Thanks\n4,5,held,Enjoy\n";
const FIELDS = 'id: z.int(), quantity: z.int(), status: z.enum(["paid", "open"])';
const PLAIN = `${IMPORTS}export const Order = z.object({
  id: z.int(),
  quantity: z.int(), // whole boxes
  status: z.enum(["paid", "open"]),
});

export const orders = defineTable(Order, {
  columns: {
    quantity: { header: "Quantity" },
  },
});
`;

/** Takes the first choice of every mark, but keeps a rename that was made. */
function acceptAll(text) {
  const [mark] = marksOf(text);
  if (!mark) return text;
  return acceptAll(resolveMark(text, mark.line, /takes both names/.test(mark.text) ? undefined : mark.choices[0]));
}

test("an update adds a field, a second name and marks, and nothing else", async () => {
  expect(await updated(PLAIN, NEW)).toMatchInlineSnapshot(`
    "import { defineTable } from "intake";
    import { z } from "zod";

    export const Order = z.object({
      id: z.int(),
      // REVIEW: in new.csv, "Quantity" is missing, and was probably renamed to "Qty". The Table now takes
      //   both names.
      //   - If it is another column: with { header: "Quantity" }
      quantity: z.int(), // whole boxes
      // REVIEW: in new.csv, "status" has 1 new value, "held". 1 cell is refused: "held" (line 3).
      //   - If they belong: add "held"
      //   - If it is another word for this: with { values: { held: "open" } }
      //   - If any value can appear: z.string()
      status: z.enum(["paid", "open"]),
      giftNote: z.string().optional(),
    });

    export const orders = defineTable(Order, {
      columns: {
        quantity: { header: ["Quantity", "Qty"] },
        giftNote: { header: "Gift Note" },
      },
    });

    // \`intake infer --update\` asks about each of these only once. Delete a line to be asked again.
    //   "Quantity": renamed "Qty"
    //   "status": new_values "held"
    //   "Gift Note": added
    "
  `);
});

describe.each(
  Object.entries({
    "a draft's layout": PLAIN,
    "CRLF and a byte-order mark": `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`,
    "tabs, single quotes and no semicolons": PLAIN.replaceAll("  ", "\t").replaceAll('"', "'").replaceAll(";", ""),
    "no trailing commas or last line end": PLAIN.replace(/,(\n *\})/g, "$1").trimEnd(),
    "one line": `${IMPORTS}export default defineTable(z.object({ ${FIELDS} }), { columns: { quantity: { header: "Quantity" } } });`,
    "no Table": `import { z } from "zod";\nexport const Order = z.object({ ${FIELDS} }); // the row\n`,
    "a default export with no Table": `import * as v from "zod";\nexport default v.object({ ${FIELDS.replaceAll("z.", "v.")} });\n`,
    "a Table with no options": `${IMPORTS}const Order = z.strictObject({ ${FIELDS} });\nconst t = defineTable(Order);\nexport { t as orders };\n`,
    "a Table with no columns": `${IMPORTS}export const t = defineTable(z.object({ ${FIELDS} }), { unique: "id" });\n`,
    "extend, spreads and constants": `${IMPORTS}const STATUSES = ["paid", "open"] as const;
const status = z.enum(STATUSES);
const HEADER = "Quantity";
const keyed = { id: z.int() };
const Base = z.object({ ...keyed, status });
const Order = Base.extend({ "quantity": z.int() }).refine((o) => o.quantity > 0);
const columns = { quantity: { header: HEADER } } satisfies object;
export const orders = defineTable(Order, { columns });
`,
    "shared options and a shape": `${IMPORTS}const Base = z.object({ ${FIELDS} });
const counted = { header: "Quantity" };
export const orders = defineTable(z.object({ ...Base.shape }), { columns: { quantity: counted } });
`,
    "a TypeScript enum": `${IMPORTS}enum Status { Paid = "paid", Open = "open" }
export const Order = z.object({ id: z.int(), quantity: z.int(), status: z.enum(Status) });
`,
  }),
)("a module with %s", (_, module) => {
  test("keeps its text and its old values, and a second update changes nothing", async () => {
    const text = await updated(module, NEW);
    // Only the space before a field that shared its line can go, where a mark gives it a line of its own.
    expect(onlyGrew(module.replaceAll(" ", ""), text)).toBe(true);
    expect(await rowsOf(text, OLD)).toEqual(await rowsOf(module, OLD));
    expect(await updated(text, NEW)).toBe(text);
    expect(await updated(text, OLD)).toBe(text);
    expect(/(?<!\r)\n/.test(text)).toBe(!module.includes("\r"));
    if (module.includes("\t")) expect(text).not.toMatch(/^ |header: ["[]"/m);
  });

  test("reads both files once its marks are accepted", async () => {
    const text = acceptAll(await updated(module, NEW));
    expect((await rowsOf(text, NEW))[1]).toEqual({ id: 4, quantity: 5, status: "held", giftNote: "Enjoy" });
    expect(await rowsOf(text, OLD)).toEqual(await rowsOf(module, OLD));
    expect(await updated(text, NEW)).toBe(text);
  });
});

test("a mark that was deleted stays away until there is something new to ask", async () => {
  const text = (await updated(PLAIN, NEW)).replace(/^ *\/\/ (?:REVIEW| {2}- ).*\n/gm, "");
  expect(await updated(text, NEW)).toBe(text);
  expect(marksOf(await updated(text, `${NEW}5,6,lost,Bye\n`)).map(({ field }) => field)).toEqual(["status"]);
});

test("a doubtful rename is only offered, and becomes a new column once it is declined", async () => {
  const data = "id,Weight,status\n1,20,paid\n";
  const offered = await updated(PLAIN, data);
  await expect(rowsOf(offered, data)).rejects.toThrow(/"Quantity" is missing/);
  expect(await updated(offered, data)).toBe(offered);
  expect(await rowsOf(acceptAll(offered), data)).toEqual([{ id: 1, quantity: 20, status: "paid" }]);

  const declined = await updated(resolveMark(offered, marksOf(offered)[0].line), data);
  expect(await updated(declined, data)).toBe(declined);
  expect(await rowsOf(acceptAll(declined), data)).toEqual([{ id: 1, weight: 20, status: "paid" }]);
});

test("nested keys are added and marked where they are written", async () => {
  const module = `${IMPORTS}const Item = z.object({\n  qty: z.int(),\n});
export const Order = z.object({\n  items: z.array(Item).nullable(),\n  tags: z.array(z.int()),\n});\n`;
  const data = '{"items":[{"qty":1.5,"unit price":2}],"tags":[0.5]}\n';
  const text = await updated(module, data);
  expect(marksOf(text).map(({ field }) => field)).toEqual(["qty", "tags"]);
  expect(await rowsOf(acceptAll(text), data)).toEqual([{ items: [{ qty: 1.5, "unit price": 2 }], tags: [0.5] }]);
});

test("a pivot's new column is marked, since it would become rows", async () => {
  const module = `import { pivotLong } from "intake";\nimport { z } from "zod";
export const sales = pivotLong(z.object({\n  id: z.int(),\n  jan: z.int(),\n}), { keep: ["id"], namesTo: "month", valuesTo: "n" });\n`;
  const text = await updated(module, "id,jan,feb\n1,2,3\n");
  expect(marksOf(text)).toMatchObject([{ field: "feb" }]);
  expect((await rowsOf(text, "id,jan,feb\n1,2,3\n")).map(({ month }) => month)).toEqual(["jan", "feb"]);
});

test("a field from another file is marked on the schema, with its edit in words", async () => {
  const { z } = await import("zod");
  const module = `${IMPORTS}import { Base } from "./base.js";\nexport const Order = Base.extend({ id: z.int() });\n`;
  const text = await updated(module, "id,n,more\n1,,x\n2,3,y\n", { "./base.js": { Base: z.object({ n: z.int() }) } });
  expect(marksOf(text)).toMatchObject([
    { text: expect.stringMatching(/"n" is newly empty.*\.nullable\(\)/), choices: [] },
  ]);
  expect(text).toMatch(/more: z\.string\(\)\.optional\(\)/);
});

test("new keys follow the module's style, and take no key that is in use", async () => {
  const module = `${IMPORTS}export const t = defineTable(z.object({ gift_note: z.int() }), { columns: { gift_note: { header: "id" } } });`;
  const data = "id,Gift Note\n1,hello\n";
  expect(await rowsOf(await updated(module, data), data)).toEqual([{ gift_note: 1, gift_note_2: "hello" }]);
});

test("headers and cells stay text", async () => {
  const odd = '*/ "); throw 1; //\n//   - x: z.any()\u2028`x`';
  const cell = `"${odd.replaceAll('"', '""')}"`;
  const data = `id,Quantity,status,${cell},__proto__\n1,2,${cell},a,b\n2,2,paid,a,b\n`;
  const text = await updated(PLAIN, data);
  expect(await updated(text, data)).toBe(text);
  expect(Object.values((await rowsOf(acceptAll(text), data))[0])).toEqual([1, 2, odd, "a", "b"]);
});

test("a sensitive column's values do not reach the module under a new name", async () => {
  const module = `${IMPORTS}export const t = defineTable(z.object({ pin: z.int(), id: z.int() }), { columns: { pin: { sensitive: true } } });`;
  const rows = Array.from({ length: 200 }, (_, i) => `${i},${987654 + (i % 2)},hush${i % 2}\n`);
  const text = await updated(module, `id,secret,word\n${rows.join("")}`);
  expect(text).toMatch(/word: /);
  expect(text).not.toMatch(/987,?65|hush/);
});

test.each([
  [
    "a function makes it",
    `const make = () => z.object({ id: z.int() });\nexport const t = defineTable(make());`,
    /module:5: The new column "x" has no z\.object/,
  ],
  [
    "pick would drop the field",
    `export const T = z.object({ id: z.int(), y: z.int() }).pick({ id: true });`,
    /has no z\.object/,
  ],
  [
    "its columns are computed",
    `export const t = defineTable(z.object({ id: z.int() }), { columns: Object.fromEntries([]) });`,
    /columns are not written out/,
  ],
  [
    "it has none of the file's columns",
    "export const T = z.object({ other: z.int() });",
    /new\.csv has none of its columns/,
  ],
])("a module is left alone where %s", async (_, code, reason) => {
  await expect(updated(IMPORTS + code, "id,x\n1,2\n")).rejects.toMatchObject({
    message: expect.stringMatching(reason),
  });
});

test.each(["id,Amount ($)\n1,5\n", "id,amount\n1,$5\n"])(
  "a column that its key found is not given a header unasked, so %j still runs",
  async (old) => {
    const module = `${IMPORTS}export const Order = z.object({\n  id: z.int(),\n  amount: z.number(),\n});\n`;
    const text = await updated(module, "id,Amt\n2,7\n");
    expect(await rowsOf(text, old)).toEqual([{ id: 1, amount: 5 }]);
    expect(await rowsOf(acceptAll(text), "id,Amt\n2,7\n")).toEqual([{ id: 2, amount: 7 }]);
  },
);

test("a new field that a person deletes stays away", async () => {
  const data = "id,note\n1,a\n";
  const once = await updated(`${IMPORTS}export const Row = z.object({\n  id: z.int(),\n});\n`, data);
  const deleted = once.replace(/^ {2}note: .*\n/m, "");
  expect(deleted).not.toBe(once);
  expect(await updated(deleted, data)).toBe(deleted);
});

test("a REVIEW names the file, and not a folder with a # in its name", async () => {
  const text = `${IMPORTS}export const Row = z.object({\n  id: z.int(),\n});\n`;
  const check = await checkDrift(fileOf("id,b\n1,a\n,b\n", "/home/kim/batch #2/april.csv"), tableIn(text));
  expect(updateModule(text, tableIn(text), check).text).toContain('REVIEW: in april.csv, "id"');
});
