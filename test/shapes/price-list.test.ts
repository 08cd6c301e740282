// One price list in each shape that suppliers send, through the built command.
import { expect, test } from "vitest";
import { workbookOf, zipOf } from "../../packages/connectors/src/testing/workbook.js";
import { folderWith } from "../support/index.js";

const HEADER = ["Sku", "Name", "Price", "From"];
const LIST = [
  ["00417", "Nuts & bolts", "12.50", "2025-03-14"],
  ["00418", "Größe <M4>", "0.35", "2025-03-17"],
  ["00419", "Hinge, brass", "ask", "2025-03-18"],
  ["10020", "Latch", "1250.00", "2025-04-01"],
  ["10021", "Hook", "3.10", "2025-04-02"],
  ["10022", "Chain", "7.00", "2025-04-03"],
];
const rowOf = ([sku, name, price, from]) => ({ sku, name, price, from });
const GOOD = LIST.filter((cells) => !cells.includes("ask")).map(rowOf);
const MENDED = rowOf(LIST[2].with(2, "9.5"));

const schema = (options = {}) => `import { decimal, defineTable } from "intake";
import { z } from "zod";
const Price = z.object({ sku: z.string(), name: z.string(), price: decimal({ scale: 2 }), from: z.iso.date() });
export const prices = defineTable(Price, ${JSON.stringify(options)});`;

const csv = (list) => [HEADER, ...list].map((cells) => `${cells.join(";")}\n`).join("");
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const element = ([sku, ...cells]) =>
  `<Item sku="${sku}">${cells.map((cell, i) => `<${HEADER[i + 1]}>${escaped(cell)}</${HEADER[i + 1]}>`).join("")}</Item>`;
const htmlRow = (cells) => `<tr>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>\n`;
const typed = ([sku, name, price, from]) => [
  { value: Number(sku), format: "00000" },
  name,
  Number(price) || price,
  { value: Date.parse(from) / 86_400_000 + 25_569, format: 14 },
];
const sheet = (from) => [HEADER, ...LIST.slice(from, from + 2).map(typed)];

const SHAPES = [
  { name: "a.csv", make: () => csv(LIST), place: { _line: 4 } },
  {
    name: "a.zip",
    make: () => zipOf({ "1.csv": csv(LIST.slice(0, 2)), "2.csv": csv(LIST.slice(2)) }),
    place: { _source: "a.zip/2.csv", _line: 2 },
  },
  {
    name: "a.json",
    make: () => `{"page":1,"data":[\n${LIST.map((cells) => JSON.stringify(rowOf(cells))).join(",\n")}\n]}`,
    place: { _line: 4 },
  },
  { name: "a.xml", make: () => `<PriceList>\n${LIST.map(element).join("\n")}\n</PriceList>`, place: { _line: 4 } },
  {
    name: "a.txt",
    make: () =>
      LIST.map(([sku, name, price, from]) => `${sku}${name.padEnd(14)}${price.padStart(8)}${from}\n`).join(""),
    options: {
      columns: { sku: { at: [1, 5] }, name: { at: [6, 19] }, price: { at: [20, 27] }, from: { at: [28, 37] } },
    },
    place: { _line: 3 },
  },
  {
    name: "a.xlsx",
    make: () => workbookOf({ Nuts: sheet(0), Hinges: [["Spring prices"], [], ...sheet(2)], Hooks: sheet(4) }),
    flags: ["--sheet", "*"],
    place: { _line: 4, _layout: { sheet: "Hinges" } },
  },
  { name: "a.xls", make: () => `<table>${[HEADER, ...LIST].map(htmlRow).join("")}</table>`, place: { _line: 4 } },
];

test.each(SHAPES)(
  "$name gives the same rows, and its bad record replays",
  async ({ name, make, options, flags = [], place }) => {
    const folder = folderWith({ [name]: await make(), "prices.ts": schema(options) });
    const table = ["--schema", "prices.ts"];
    const run = await folder.intake([
      "run",
      name,
      ...flags,
      ...table,
      "-o",
      "a.jsonl",
      "-q",
      "q.jsonl",
      "--max-invalid",
      "50%",
    ]);
    expect(folder.has("a.jsonl"), run.stderr).toBe(true);
    expect(folder.jsonl("a.jsonl")).toEqual(GOOD);
    const [entry, ...others] = folder.jsonl("q.jsonl");
    expect([entry, others]).toMatchObject([
      { ...place, _raw: expect.stringContaining("Hinge, brass"), _errors: [{ value: "ask" }] },
      [],
    ]);

    const edits = {
      raw: { _raw: entry._raw.replace("ask", MENDED.price) },
      record: { _record: JSON.parse(JSON.stringify(entry._record).replace("ask", MENDED.price)) },
    };
    for (const [kind, edit] of Object.entries(edits)) {
      folder.write(`${kind}.jsonl`, `${JSON.stringify({ ...entry, ...edit })}\n`);
      const replay = await folder.intake(["replay", `${kind}.jsonl`, ...table, "-o", `${kind}.out.jsonl`, "--force"]);
      expect(replay.code, replay.stderr).toBe(0);
      expect(folder.jsonl(`${kind}.out.jsonl`)).toEqual([{ ...MENDED, price: "9.50" }]);
    }
  },
);
