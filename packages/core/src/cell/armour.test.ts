import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";
import { table } from "./testing/decode.js";

describe("armour", () => {
  const armour = { armour: true };
  table(z.string().nullable(), [
    ['="00123"', "00123", armour],
    ['="say ""hi"""', 'say "hi"', armour],
    ['=""', null, armour],
    ["'02134", "02134", armour],
    ["'+16175550101", "+16175550101", armour],
    ["'90s", "'90s", armour],
    ["'quoted'", "'quoted'", armour],
    ["'02134", "'02134", { guarded: true }],
    ['="00123"', '="00123"', { guarded: true }],
  ]);
  table(z.number(), [
    ["'-4.50", -4.5],
    ['="12"', 12],
    ["'02134", "!leading_zero"],
    ["'-4.50", "!invalid_number", { armour: false }],
  ]);
});

test("the formula guard's apostrophe comes off in delimited text, and no other does", async () => {
  const Row = z.object({ text: z.string() });
  const text = "text\n'=1+1\n'@bo\n''=2\n'tis\n'+44 20\n";
  expect((await load(text, Row)).values.flat()).toEqual(["=1+1", "@bo", "'=2", "'tis", "'+44 20"]);
  expect((await load(text, defineTable(Row, { columns: { text: { armour: false } } }))).values[0]).toEqual(["'=1+1"]);
  expect((await load('{"text":"\'=1+1"}', Row, { name: "in.jsonl" })).values).toEqual([["'=1+1"]]);
});

describe("stand-ins for null", () => {
  table(z.string().nullable(), [
    ["\\N", null],
    ["\\n", "\\n"],
    ["\\N", "\\N", { typed: true }],
    ["0000-00-00", "0000-00-00"],
  ]);
  table(z.string(), [
    ["\\N", "!required"],
    ["\\N", "\\N", { verbatim: true }],
    ["#N/A", "#N/A", { workbook: true, verbatim: true }],
  ]);
  table(z.iso.datetime({ local: true }).nullable(), [
    ["0000-00-00", null],
    ["0000-00-00 00:00:00", null],
    ["2025-00-00", "!invalid_datetime"],
  ]);
  table(z.iso.date(), [["0000-00-00", "!invalid_date"]]);
  table(z.string(), [["#ERROR! (Err:502)", "!error_cell", { workbook: true }]]);
});

describe("values", () => {
  const values = { Aktiv: "active", Gesperrt: "blocked", offen: null, 7: "active" };
  table(z.enum(["active", "blocked"]).nullable(), [
    ["AKTIV", "active", { values }],
    ["Blocked", "blocked", { values }],
    ["offen", null, { values }],
    [7, "active", { values }],
    ["constructor", "!invalid_enum", { values }],
  ]);
  table(z.boolean().nullable(), [
    ["x", true, { values: { X: true, "-": false } }],
    ["-", false, { values: { X: true, "-": false } }],
    ["1", false, { values: { 1: false } }],
    ["", false, { values: { "": false } }],
  ]);
});

describe(".catch()", () => {
  test("gives its value for a bad cell whatever else wraps the field, and sees that cell", async () => {
    const Row = z.object({
      a: z.number().optional().catch(-1),
      b: z.number().default(0).catch(-1),
      c: z.coerce.number().catch(-1),
      d: z.number().catch(({ value }) => value.length),
    });
    expect((await load("a,b,c,d\nx,x,0x1F,abc\n,,1,2\n", Row)).rows).toEqual([
      { a: -1, b: -1, c: -1, d: 3 },
      { b: 0, c: 1, d: 2 },
    ]);
  });

  test("does not answer an open question", async () => {
    const Row = z.object({ sent: z.iso.date().nullable().catch(null) });
    await expect(load("sent\n01/02/2025\n", Row)).rejects.toMatchObject({ code: "ambiguous_date" });
    expect((await load("sent\n2025-01-01\nsoon\n2025-01-02\n01/02/2025\n2025-01-03\n", Row)).rejected).toEqual([
      "5:ambiguous_date",
    ]);
  });
});
