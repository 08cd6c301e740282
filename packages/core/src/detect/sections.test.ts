import { describe, expect, test } from "vitest";
import { z } from "zod";
import { choiceOf, defineTable } from "../index.js";
import { HEAD_BYTES } from "../source/text-cursor.js";
import { load } from "../testing/load.js";

const CASH = "Date,Details,Amount\n2025-03-14,Deposit,500.00\n2025-03-17,Fee,-4.10\n";
const TRADES = "Day,Fund,Units,Price\n2025-03-18,World,2,100.50\n2025-03-19,Bonds,3,20.00\n2025-03-20,World,1,101.25\n";
const PARTS = "sku,name,qty\nA-1,Bolt,4\nA-2,Nut,15\nA-3,Washer,60\n";
const Trade = z.object({ day: z.iso.date(), fund: z.string(), units: z.int(), price: z.number() });
const failure = (...given) =>
  load(...given).then(
    () => undefined,
    (error) => error,
  );
const skips = ({ report }) => report.skippedLines.map(({ from, to, reason }) => `${from}-${to} ${reason}`);

describe.each([
  {
    why: "a wider one after a blank line",
    text: `${CASH}\n${TRADES}`,
    lines: [
      [1, 3],
      [5, 8],
    ],
  },
  {
    why: "a narrower one",
    text: `${TRADES}\n${CASH}`,
    lines: [
      [1, 4],
      [6, 8],
    ],
  },
  {
    why: "no blank line between",
    text: CASH + TRADES,
    lines: [
      [1, 3],
      [4, 7],
    ],
  },
  {
    why: "a title and no blank line",
    text: `${PARTS}Shelves\nplace,keeper,number\nTop,Ann,4\nLow,Bo,9\n`,
    lines: [
      [1, 4],
      [6, 8],
    ],
  },
  {
    why: "the same kinds of cells",
    text: `${CASH}\nPaid,Payee,Fee\n2025-04-01,Mill,1.50\n2025-04-02,Dock,2.50\n`,
    lines: [
      [1, 3],
      [5, 7],
    ],
  },
  {
    why: "one typed column with a header's word",
    text: `${PARTS}\nshelf,keeper,amount\nB-1,Ann,4\nB-2,Bo,9\n`,
    lines: [
      [1, 4],
      [6, 8],
    ],
  },
  {
    why: "the same kinds, and no blank line",
    text: `${CASH}Time,Item,Price\n2025-04-01,Mill,1.50\n2025-04-02,Dock,2.50\n`,
    lines: [
      [1, 3],
      [4, 6],
    ],
  },
  {
    why: "text below",
    text: `${TRADES}\nName,Role\nAnn,Buyer\nBo,Seller\n`,
    lines: [
      [1, 4],
      [6, 8],
    ],
  },
  {
    why: "text above",
    text: `Who,Role,Desk\nAnn,Buyer,North\nBo,Seller,South\n\n${TRADES}`,
    lines: [
      [1, 3],
      [5, 8],
    ],
  },
  {
    why: "text alone",
    text: "Who,Role,Desk\nAnn,Buyer,N\nBo,Seller,S\n\nName,City,Country\nMill,Hull,England\nDock,Ayr,Scotland\n",
    lines: [
      [1, 3],
      [5, 7],
    ],
  },
  {
    why: "two columns under a header that says so",
    text: `Fund,Amount\nWorld,4\nBonds,5\n\n${TRADES}`,
    lines: [
      [1, 3],
      [5, 8],
    ],
  },
  {
    why: "units under the second header",
    text: `${CASH}\nSite,Depth,Heat,Flow\n,m,K,l\nA,1,2,3\nB,4,5,6\n`,
    lines: [
      [1, 3],
      [5, 8],
    ],
  },
  {
    why: "three",
    text: `${CASH}\n${TRADES}\n${PARTS}`,
    lines: [
      [1, 3],
      [5, 8],
      [10, 13],
    ],
  },
])("several tables: $why", ({ text, lines }) => {
  test.each([undefined, Trade])("stop the run, and are listed", async (table) => {
    const error = await failure(text, table);
    expect(error?.code).toBe("several_tables");
    expect(choiceOf(error).among.map((it) => it.lines)).toEqual(lines);
    expect(error.message).toContain(`lines ${lines[1].join(" to ")}`);
  });

  test("can each be picked", async () => {
    for (const [i, [from, to]] of lines.entries()) {
      const { report } = await load(text, undefined, { section: i + 1 });
      expect([report.read, report.read + report.skipped + 1]).toEqual([to - from, text.split("\n").length - 1]);
    }
  });
});

test.each([
  { why: "a bad record after a blank line", text: `${PARTS}\nA-4,Pin,many\nA-5,Clip,2\nA-6,Nail,3\n` },
  { why: "a bad record amid good ones", text: `${TRADES}soon,World,tbd,later\n${TRADES.slice(21)}` },
  { why: "one word for every value, after a blank line", text: `${TRADES}\ntbd,World,tbd,tbd\n${TRADES.slice(21)}` },
  { why: "a bad record after a thin one", text: `${TRADES}2025-03-21,,,\nsoon,World,tbd,later\n${TRADES.slice(21)}` },
  {
    why: "a blank line after every record",
    text: `${TRADES}soon,World,tbd,later\n`.replaceAll("\n", "\n\n") + TRADES.slice(21),
  },
  { why: "groups of text", text: "name,city\nAda,Hull\nBo,Ayr\n\nCy,Leeds\nDi,York\nEd,Bath\n" },
  { why: "a column that fills late", text: "name,city,age\nAda,Hull,\nBo,Ayr,\nCy,Leeds,old\nDi,York,4\nEd,Bath,5\n" },
  {
    why: "small print with commas",
    text: `${TRADES}\nThe name, as shown, is ours\nThe rest, in short, is not\nAsk us, by post, for more\n`,
  },
  { why: "an account's details above", text: `Account,Main\nBalance,100\nLimit,200\n\n${TRADES}` },
  {
    why: "balances above",
    text: `Description,Amount\nOpening balance,100\nCredits,200\nClosing balance,300\n\n${TRADES}`,
  },
  { why: "details of two kinds above", text: `Name,Value\nPrinted,2025-03-31\nPages,2\n\n${TRADES}` },
  { why: "details below", text: `${TRADES}\nAccount,Main\nBalance,100\nLimit,200\n` },
  { why: "titles that fill their rows", text: `Mill,and,Dock,Ltd\nall,trades,this,month\nby,day,of,trade\n${TRADES}` },
  { why: "a summary below", text: `${TRADES}\nSummary\nFund,Units,Worth\nWorld,3,301\nBonds,3,60\n` },
])("one table: $why", async ({ text }) => {
  expect(await failure(text)).toBeUndefined();
});

test("a second table is told from one whose records are all thin", async () => {
  const thin = `who,a,b,c,d,e\n${"Ada,Hull,,,,\nBo,Ayr,,,,\n".repeat(2)}`;
  expect(
    (await failure(`${thin}\nday,place,trip,cost,,\n2025-03-14,Rome,train,4,,\n2025-03-15,Oslo,ship,5,,\n`))?.code,
  ).toBe("several_tables");
});

test.each([
  ["another width, and one name for its values", `${TRADES}\nWho,N,N\nAda,1,2\nBo,3,4\n`, "several_tables"],
  [
    "text of another width, with no gap",
    "who,home,job\nAda,Hull,a\nBo,Ayr,b\nCy,York,c\nitem,qty,note,bin\nBolt,4,hex,d\nNut,5,wing,e\nPin,6,flat,g\nClip,7,bent,h\n",
    "several_tables",
  ],
  ["columns moved right below the header", "sku,name,qty\nname,sku,qty\nBolt,A-1,4\nNut,A-2,5\n", "header_changed"],
  ["small letters above names", "name,qty\nAda,1\nBo,2\nCy,3\ncity,temp\nBonn,4\nLund,5\n", "several_tables"],
  ["a name and two words for no value", `${TRADES}\nsoon,World,unknown,pending\n${TRADES.slice(21)}`, undefined],
  ["a label and its values", `${TRADES}\nDesk:,North,Ada,Bo\n${TRADES.slice(21)}`, undefined],
  ["a bad record above ragged ones", `${CASH}soon,Fee,tbd\n1,2,3,4\n5,6\n`, undefined],
  ["a bad record above one more", `${CASH}soon,Fee,tbd\n1,2,3\n`, undefined],
])("a line of words amid the records: %s", async (_, text, code) => {
  expect((await failure(text))?.code).toBe(code);
});

test("a title is its table's label, and a Table can pin the section", async () => {
  const text = `Cash\n${CASH}\nTrades\n${TRADES}`;
  expect(choiceOf(await failure(text)).among.map(({ label }) => label)).toEqual(["Cash", "Trades"]);
  const result = await load(text, defineTable(Trade, { section: 2 }));
  expect([result.rows.length, result.rejected, skips(result)]).toEqual([3, [], ["1-5 section", "6-6 title"]]);
  expect(await failure(text, Trade, { section: 3 })).toMatchObject({
    code: "no_section",
    message: expect.stringContaining("2 tables"),
  });
});

test("a section has its own footer, and its own quarantine", async () => {
  const { values, rejected, entries } = await load(`${CASH}2025-03-18,"Fee,1\nTotal,,495.90\n\n${TRADES}`, undefined, {
    section: 1,
  });
  expect([values.length, rejected]).toEqual([2, ["4:broken_quote", "5:footer"]]);
  expect(entries[0]).toMatchObject({ _byte: CASH.length, _raw: '2025-03-18,"Fee,1' });
});

test("stretches under the same header are one table, with another between them too", async () => {
  const text = `${CASH}\n${TRADES}\n${CASH}`;
  expect(choiceOf(await failure(text)).among).toHaveLength(2);
  expect((await load(text, undefined, { section: 1 })).values).toHaveLength(4);
  const titled = await load(`North\n${CASH}\nSouth\n${CASH}`);
  expect([titled.values.length, titled.rejected]).toEqual([4, ["6:footer"]]);
});

test("a header that gains or loses columns at its end goes on with the table", async () => {
  const gains = await load(`${PARTS}A-9,Nut, wing,1\nsku,name,qty,note\nA-4,Pin,9,zinc\n`);
  expect([gains.rows.at(-1), gains.rejected]).toEqual([
    { sku: "A-4", name: "Pin", qty: "9", note: "zinc" },
    ["5:too_many_cells"],
  ]);
  const loses = await load(`${PARTS}sku,name\nA-4,Pin`);
  expect([loses.rows.length, loses.rejected, loses.report.warnings]).toEqual([4, [], []]);
  const late = await load(`${PARTS}${PARTS.slice(13).repeat(900)}sku,name,qty,note\nA-4,Pin,9,zinc\n`);
  expect(late.rows.at(-1).note).toBe("zinc");
});

test("a header with its columns moved can be picked as a section", async () => {
  const text = `${PARTS}name,sku,qty\nPin,A-4,9\n`;
  expect((await failure(text)).code).toBe("header_changed");
  expect((await load(text, undefined, { section: 2 })).rows).toEqual([{ name: "Pin", sku: "A-4", qty: "9" }]);
});

test("a block of one record is a summary, above the table or below it", async () => {
  const summary = "Paid,Payee,Fee\n2025-04-01,Mill,1.50\n";
  const above = await load(
    `${summary}\n${CASH}`,
    z.object({ date: z.iso.date(), details: z.string(), amount: z.number() }),
  );
  expect([above.rows.length, skips(above)]).toEqual([2, ["1-2 summary", "3-3 blank"]]);
  const below = await load(`${CASH}\n${summary}`);
  expect([below.rows.length, below.rejected]).toEqual([2, ["5:footer", "6:footer"]]);
});

test.each([-30, -1, 0, 1, 30, 120_000])("a second table is found %d bytes from the end of the head", async (shift) => {
  const record = `2025-03-14,${"x".repeat(984)},1.5\n`;
  const count = Math.floor((HEAD_BYTES + shift) / 1000) - 1;
  const text = `${CASH}${record.repeat(count)}2025-03-14,${"y".repeat(HEAD_BYTES + shift - 1000 * count - 67)},1.5\n\nPaid,Payee,Fee\n${record.repeat(9)}`;
  expect(choiceOf(await failure(text)).among.map(({ lines }) => lines)).toEqual([
    [1, count + 4],
    [count + 6, count + 15],
  ]);
  expect((await load(text, undefined, { section: 2 })).rows).toHaveLength(9);
});
