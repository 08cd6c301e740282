import { fromCsv, fromJsonl } from "@intake/core";
import fc from "fast-check";
import { profile } from "../profile.js";

export const csvOf = (rows, delimiter = ",") =>
  rows
    .map(
      (cells) =>
        `${cells.map((cell) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter)}\n`,
    )
    .join("");

export const jsonlOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const profileCsv = (text, options?) =>
  profile(fromCsv(Buffer.from(text), { name: "sample.csv", headerLine: 1 }), options);

export const profileJsonl = (text, options?) =>
  profile(fromJsonl(Buffer.from(text), { name: "sample.jsonl" }), options);

/** A file with one column of interest, beside one that keeps every line a record. */
export const columnFile = (cells, { header = "value", delimiter = "," } = {}) =>
  csvOf([["row", header], ...cells.map((cell, i) => [String(i + 1), cell])], delimiter);

export async function profileCells(cells, { header, delimiter, ...options } = {}) {
  return (await profileCsv(columnFile(cells, { header, delimiter }), options)).columns[1];
}

export const times = (count, make) =>
  Array.from({ length: count }, (_, i) => (typeof make === "function" ? make(i) : make));

const pad = (value) => String(value).padStart(2, "0");
/** Ways in which a column can be spelt, each as a cell for any number. */
const SPELLINGS = [
  (n) => `${n % 7}`,
  (n) => `${n - 5000}`,
  (n) => `${(n / 100).toFixed(n % 4)}`,
  (n) => `${(n / 1000 - 40).toFixed(3)}`,
  (n) => `${(n / 1000).toFixed(n % 4)}`.replace(".", ","),
  (n) => n.toLocaleString("en"),
  (n) => `$${(n / 100).toFixed(2)}`,
  (n) => `${n % 100}%`,
  (n) => `${n}`.padStart(5, "0"),
  (n) => `-${n % 1000}.${pad(n % 100)}`.replace(/^-(?=\d*[05]\.)/, "0"),
  (n) => `${20_240_000 + (n % 1400)}`,
  (n) => `'${n}`.padEnd(n % 5, "0").replace("'", "'0"),
  (n) => `${n}.${`${n}`.padStart(14, "3")}`,
  (n) => `${["$", "€", ""][n % 3]}${n % 500}.50${n % 7 ? "" : " DR"}`,
  (n) => `${(n % 28) + 1}/${(n % 12) + 1}/${pad(n % 100)}`,
  (n) => ["99", "-999", "99.9", "999.00", "99,99", "990", "9.9", `2025030${(n % 9) + 1}12${pad(n % 70)}`][n % 8],
  (n) => `${n}e-${n % 9}`,
  (n) => `${4e15 + n}`,
  (n) => `2025-${pad((n % 12) + 1)}-${pad((n % 28) + 1)}`,
  (n) => `${(n % 28) + 1}/${(n % 11) + 1}/${1990 + (n % 37)}`,
  (n) => `${pad((n % 12) + 1)}.${pad((n % 29) + 1)}.2024`,
  (n) => `2025-03-${pad((n % 28) + 1)} ${pad(n % 24)}:${pad(n % 59)}`,
  (n) => `${n % 24}:${pad(n % 59)}`,
  (n) => ["yes", "No", "Y"][n % 3],
  (n) => ["red", "green", "blå"][n % 3],
  (n) => `user${n}@example.com`,
  (n) => ` line ${n}\n"next", one `,
  (n) => ["", "NA", "?", "x", "1.2.3", "€5"][n % 6],
];

/** CSV whose columns each keep to one spelling, apart from a share of cells in another. */
export function messyCsv(mostRecords) {
  const spelling = fc.constantFrom(...SPELLINGS);
  const column = fc.record({ usual: spelling, odd: spelling, every: fc.constantFrom(2, 11, 97, 100_000) });
  const file = fc.record({
    columns: fc.array(column, { minLength: 1, maxLength: 6 }),
    records: fc.integer({ min: mostRecords / 2, max: mostRecords }),
    delimiter: fc.constantFrom(",", ";", "\t"),
  });
  return fc.noShrink(file).map(({ columns, records, delimiter }) => {
    const cellsOf = (i) =>
      columns.map(({ usual, odd, every }, c) => ((i + c + 1) % every ? usual : odd)((i * 7919 + c) % 100_003));
    const header = ["row", ...columns.map((_, c) => `Column ${"ABCDEF"[c]}`)];
    return csvOf([header, ...times(records, (i) => [`${i}`, ...cellsOf(i)])], delimiter);
  });
}
