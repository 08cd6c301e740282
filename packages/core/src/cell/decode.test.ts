import { describe, expect, test } from "vitest";
import { z } from "zod";
import { decode, table } from "./testing/decode.js";

describe("numbers", () => {
  table(z.number(), [
    [" 12.50 ", 12.5],
    ["-.5", -0.5],
    ["+3", 3],
    ["-0", 0],
    ["2.5E+03", 2500],
    ["1,234.5", 1234.5],
    ["12,34,567.8", 1234567.8],
    ["11'373.94", 11373.94],
    ["1 250,5", 1250.5],
    ["18\u00a0400,5", 18400.5],
    ["102\u202f000", 102000],
    ["1.234,56", 1234.56],
    ["(45.10)", -45.1],
    ["45.10-", -45.1],
    ["\u22127", -7],
    ["1.234", 1.234],
    ["1.234", 1234, { decimal: "," }],
    ["1.234", "!ambiguous_number", { semicolons: true }],
    ["1,234", "!ambiguous_number"],
    ["1,234", 1234, { decimal: "." }],
    ["3,2", "!invalid_number", { decimal: "." }],
    ["($45.10)", -45.1, { unit: "$" }],
    ["+ £1,100.00", 1100, { unit: "£" }],
    ["3,50 €", 3.5, { unit: "€" }],
    ["CHF 12.-", -12, { unit: "CHF" }],
    ["4", 4, { unit: "$" }],
    ["€4", "!wrong_unit", { unit: "$" }],
    ["$4", "!wrong_unit"],
    ["0.7%", 0.007, { unit: "%" }],
    ["12", "!wrong_unit", { unit: "%" }],
    ["02134", "!leading_zero"],
    ["02134", 2134, { padded: true }],
    ["9007199254740991", 9007199254740991],
    ["9007199254740993", "!unsafe_number"],
    ["1e999", "!unsafe_number"],
    ["1e-999", "!unsafe_number"],
    ...["NaN", "Infinity", "0x1F", "12abc", "1.2.3", "3.2.", "1,2,3", "12,34.5", "--1", "(1", ".", "1_000"].map(
      (cell) => [cell, "!invalid_number"],
    ),
    ["", "!required"],
    [true, "!invalid_number"],
    [2n ** 53n + 1n, "!unsafe_number"],
  ]);
});

describe("integers", () => {
  table(z.int(), [
    ["3.0", 3],
    ["1e3", 1000],
    ["1,200", 1200],
    ["1.200", 1200, { semicolons: true }],
    ["1.000", "!ambiguous_number", { semicolons: true }],
    ["1.200", "!invalid_integer"],
    ["1.00000000000000001", "!invalid_integer"],
    [1.5, "!invalid_integer"],
  ]);
  table(z.bigint(), [
    ["1745203398871234561", 1745203398871234561n],
    [7, 7n],
    ["1.5", "!invalid_integer"],
  ]);
});

describe("dates", () => {
  table(z.iso.date(), [
    ...[
      "2025-03-05",
      "2025/3/5",
      "2025.03.05.",
      "05.03.2025",
      "5. 3. 2025",
      "5-Mar-2025",
      "05MAR25",
      "March 5th, 2025",
      "Wed, 5 March 2025",
      "20250305",
      "2025年3月5日",
      "2025-03-05 00:00:00",
    ].map((cell) => [cell, "2025-03-05"]),
    ["25/02/2025", "2025-02-25"],
    ["2/25/2025", "2025-02-25"],
    ["03/03/2025", "2025-03-03"],
    ["01/02/2025", "!ambiguous_date"],
    ["25-03-14", "!ambiguous_date"],
    ["01/02/2025", "2025-02-01", { dateOrder: "dmy" }],
    ["01/02/44", "2044-01-02", { dateOrder: "mdy" }],
    ["01/02/69", "1969-01-02", { dateOrder: "mdy" }],
    ["01.02.2025", "2025-02-01", { dateOrder: "mdy" }],
    ["2/25/2025", "!invalid_date", { dateOrder: "dmy" }],
    ["2024-02-29", "2024-02-29"],
    ...["2025-02-29", "1900-02-29", "30 February 2024", "2025-04-31", "32-0-4", "5 Marx 2025", "2025-03-05 10:00"].map(
      (cell) => [cell, "!invalid_date"],
    ),
  ]);
  table(z.iso.datetime({ local: true, offset: true }), [
    ["2025-03-30 02:30", "2025-03-30T02:30:00"],
    ["10/26/2025 12:05 AM", "2025-10-26T00:05:00"],
    ["10/26/2025 12:05 pm", "2025-10-26T12:05:00"],
    ["2025-03-30T02:30:15.250+0200", "2025-03-30T02:30:15.250+02:00"],
    ["2025-03-30T03:00-05:00", "2025-03-30T03:00:00-05:00"],
    ["Sun, 30 Mar 2025 02:30:00 GMT", "2025-03-30T02:30:00Z"],
    ["2025-03-30 24:00", "!invalid_datetime"],
  ]);
  table(z.iso.datetime(), [
    ["2025-03-30 02:30+00", "2025-03-30T02:30:00Z"],
    ["2025-03-30 02:30", "!invalid_datetime"],
  ]);
  table(z.date(), [
    ["2025-03-30 02:30", new Date("2025-03-30T02:30:00Z")],
    ["2025-03-30T02:30+02:00", new Date("2025-03-30T00:30:00Z")],
  ]);
  table(z.iso.time(), [
    ["2:30 PM", "14:30:00"],
    ["13:00 PM", "!invalid_time"],
    ["09:00-12:00", "!invalid_time"],
  ]);
  table(z.iso.time({ precision: -1 }), [["9:05", "09:05"]]);
});

describe("booleans and enums", () => {
  table(z.boolean(), [
    ...["TRUE", "Yes", "y", "1"].map((cell) => [cell, true]),
    ...["false", "NO", "N", "0"].map((cell) => [cell, false]),
    ["maybe", "!invalid_boolean"],
  ]);
  table(z.enum(["paid", "mb", "MB"]), [
    ["PAID", "paid"],
    ["MB", "MB"],
    ["Mb", "!invalid_enum"],
  ]);
  table(z.literal([1, 2]), [
    ["2.0", 2],
    ["3", "!invalid_enum"],
  ]);
  table(z.union([z.int(), z.literal("all")]), [
    ["4", 4],
    ["All", "all"],
  ]);
});

describe("empty cells", () => {
  table(z.int().nullable(), [
    ...["", " ", "NA", "n/a", "NULL", "-"].map((cell) => [cell, null]),
    ["?", "!invalid_number"],
    ["?", null, { nulls: ["?"] }],
    ["", "!invalid_number", { typed: true }],
  ]);
  table(z.string().nullable(), [
    ["NA", "NA"],
    ["NA", null, { nulls: ["NA"] }],
    [" a ", " a ", { trim: false }],
    [" a ", " a ", { typed: true }],
    ["", "", { typed: true }],
    [1.1, "!invalid_type", { typed: true }],
    ["#REF!", "#REF!"],
    ["#REF!", "!error_cell", { workbook: true }],
  ]);
  table(z.int().default(5), [["", undefined]]);
  table(z.coerce.number(), [["", "!required"]]);
});

describe("nested values", () => {
  table(z.object({ at: z.iso.date(), ids: z.array(z.bigint()) }), [
    ['{"at":"2025/03/05","ids":[9007199254740993]}', { at: "2025-03-05", ids: [9007199254740993n] }],
    [{ at: "2025-03-05", ids: ["x"] }, "!invalid_number", { typed: true }],
    ["{", "!invalid_type"],
  ]);
});

test("a format is seen through a later regex, a transform and a wrapper", () => {
  expect(decode(z.iso.date().regex(/^2/), "5 March 2025")).toBe("2025-03-05");
  expect(decode(z.number().int().transform(String).optional(), "1,200")).toBe(1200);
});
