// Writes the input files, the same bytes every time. All but the wide one are respellings of the orders file.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { columnsOf } from "./columns.mjs";

export const shared = fileURLToPath(new URL("../../shared/", import.meta.url));
const DERIVED_ROWS = 500_000;
const WIDE_ROWS = 50_000;

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csvLine = (cells, delimiter = ",") =>
  cells.map((cell) => (cell.includes('"') || cell.includes(delimiter) ? quoted(cell) : cell)).join(delimiter);

function orders(folder, rows) {
  const file = path.join(folder, `orders-${rows}.csv`);
  if (!fs.existsSync(file)) execFileSync(process.execPath, [path.join(shared, "orders.mjs"), String(rows), file]);
  return file;
}

function jsonLine(cells) {
  const typed = columnsOf("orders").map(({ key, type }, i) => {
    const literal = type !== "text" && /^(?:\d+(?:\.\d+)?|true|false)$/.test(cells[i]);
    return [key, cells[i] === "" ? null : literal ? JSON.parse(cells[i]) : cells[i]];
  });
  return JSON.stringify(Object.fromEntries(typed));
}

const FAULTS = [
  [2, "nobody"],
  [5, "mislaid"],
  [6, "many"],
  [7, "-1"],
];

/** For each respelling: the header's line, and a record's. */
const RESPELLINGS = {
  quoted: [
    (headers) => headers.map(quoted).join(),
    (cells, i) =>
      cells
        .with(1, cells[1] && `${cells[1]} Söhne`)
        .with(11, `配達メモ ${i}\n${cells[11]} çà et là`)
        .map(quoted)
        .join(),
  ],
  european: [
    (headers) => headers.join(";"),
    (cells) => {
      const respelt = cells.map((cell, i) => (i === 7 || i === 8 ? cell.replaceAll(".", ",") : cell));
      return csvLine(respelt.with(10, cells[10].split("-").reverse().join("/")), ";");
    },
  ],
  halfBad: [csvLine, (cells, i) => csvLine(i % 2 ? cells.with(...FAULTS[(i >> 1) % FAULTS.length]) : cells)],
  jsonl: [undefined, jsonLine],
};

function* wideLines() {
  const columns = columnsOf("wide");
  yield columns.map(({ header }) => header).join();
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return ((state % 2_000_000) / 100 - 10_000).toFixed(2);
  };
  for (let row = 0; row < WIDE_ROWS; row++) yield columns.map(next).join();
}

function* respeltLines(folder, workload) {
  const [header, ...records] = parse(fs.readFileSync(orders(folder, DERIVED_ROWS)));
  const [headerLine, recordLine] = RESPELLINGS[workload];
  if (headerLine) yield headerLine(header);
  for (const [i, cells] of records.entries()) yield recordLine(cells, i);
}

/** The path of a workload's input, which is written on first use. `rows` is for the orders file. */
export function inputOf(folder, workload, rows = 1_000_000) {
  if (workload === "orders") return orders(folder, rows);
  const file = path.join(folder, `${workload}.${workload === "jsonl" ? "jsonl" : "csv"}`);
  if (!fs.existsSync(file)) {
    fs.writeFileSync(file, `${[...(workload === "wide" ? wideLines() : respeltLines(folder, workload))].join("\n")}\n`);
  }
  return file;
}
