import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable } from "../index.js";
import { load } from "../testing/load.js";

const Row = z.object({ at: z.iso.datetime({ local: true, offset: true }) });
const tableOf = (format, row = Row) => defineTable(row, { columns: { at: { format } } });
const read = (format, cell, row?) => {
  const { data, errors } = tableOf(format, row).safeParse({ at: cell });
  return data?.at ?? errors[0].message;
};

test.each([
  ["YYYYMMDDHHmm", "202503030805", "2025-03-03T08:05:00"],
  ["YYYYMMDDHHmm", 202503030805, "2025-03-03T08:05:00"],
  ["yyyymmddhhmmssSSS", "20250303080509120", "2025-03-03T08:05:09.120"],
  ["YYYYMMDDHHmmss'Z'", "20250303080509Z", "2025-03-03T08:05:09Z"],
  ["YYYYMMDD-HHmmZ", "20250303-0805+0100", "2025-03-03T08:05:00+01:00"],
  ["YYYY-MM-DD-HH.mm.ss.SSSSSS", "2025-03-03-08.05.09.123456", "2025-03-03T08:05:09.123456"],
  ["h:mm a 'on' ddd M/D/YY", "8:05 PM on Tue 3/4/25", "2025-03-04T20:05:00"],
  ["HH'h'mm DD/MM/YYYY", "08h05 04/03/2025", "2025-03-04T08:05:00"],
  ["YYYY/DD/MM", "2025/04/03", "2025-03-04T00:00:00"],
  ["YY-MMM-DD", "25-Mar-04", "2025-03-04T00:00:00"],
  ["YYMMDD", "250304", "2025-03-04T00:00:00"],
  ["YYYYMMDDHHmm", "2025-03-04T10:00:00", "2025-03-04T10:00:00"],
  // A format that starts with a whole date pins only its order.
  ["dd.MM.yyyy HH:mm", "04/03/2025 10:00:30", "2025-03-04T10:00:30"],
  ["MMM-DD-YYYY hh:mm am/pm", "03-04-2025", "2025-03-04T00:00:00"],
  ["DD/MM/YYYY", "5 March 2025", "2025-03-05T00:00:00"],
])("%s reads %s", (format, cell, want) => {
  expect(read(format, cell)).toBe(want);
});

test.each([
  ["YYYYMMDDHHmm", "202502300805", "is not a real date"],
  ["YYYYMMDDHHmm", "20250303", "is not a known spelling"],
  ["HH'h'mm DD/MM/YYYY", "04/03/2025", "is not a known spelling"],
  ["'No.' DDMMYY", "Nox 040325", "is not a known spelling"],
  [undefined, "20251301", "is not a real date"],
  [undefined, "30 February 2025", "is not a real date"],
  [undefined, "114.03.03", "is not a known spelling"],
  [undefined, "45730", '"excel-serial"'],
  ["excel-serial", "60", "is not a real date"],
])("%s refuses %s: it %s", (format, cell, want) => {
  expect(read(format, cell, z.object({ at: z.iso.date() }))).toContain(want);
});

test.each(["HH:mm", "MM/YYYY", "european", "YYYY-DD-MM"])("%s is no format", (format) => {
  expect(() => tableOf(format)).toThrow("It must be one such as");
});

test("a file that contradicts a pattern's order fails the run", async () => {
  const run = load("at\n030420251000\n032520251000\n032620251000\n", tableOf("DDMMYYYYHHmm"));
  await expect(run).rejects.toMatchObject({ code: "spelling_contradicted" });
});
