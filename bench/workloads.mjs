// Writes the input files, the same bytes every time. All but the wide one are spellings of the orders.
import fs from "node:fs";
import path from "node:path";
import { columnsOf } from "./columns.mjs";
import { orderCells, seededDraws } from "./orders.mjs";

const HEADERS = columnsOf("orders").map(({ header }) => header);
const LINES_PER_WRITE = 5000;

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csvLine = (cells, delimiter = ",") =>
  cells.map((cell) => (cell.includes('"') || cell.includes(delimiter) ? quoted(cell) : cell)).join(delimiter);

function jsonLine(cells) {
  const typed = columnsOf("orders").map(({ key, type }, i) => {
    const literal = type !== "text" && /^(?:\d+(?:\.\d+)?|true|false)$/.test(cells[i]);
    return [key, cells[i] === "" ? null : literal ? JSON.parse(cells[i]) : cells[i]];
  });
  return JSON.stringify(Object.fromEntries(typed));
}

/** The orders under a first line, each as `lineOf` spells it. */
function* spelt(rows, first, lineOf) {
  if (first) yield first;
  let i = 0;
  for (const cells of orderCells(rows)) yield lineOf(cells, i++);
}

/** Every other record gets one of four faults, whose cell `cellOf` may vary. */
function halfBad(rows, cellOf) {
  const faults = [
    [2, "nobody"],
    [5, "mislaid"],
    [6, "many"],
    [7, "-1"],
  ];
  return spelt(rows, csvLine(HEADERS), (cells, i) => {
    const [column, cell] = faults[(i >> 1) % faults.length];
    return csvLine(i % 2 ? cells.with(column, cellOf(cell, i)) : cells);
  });
}

/** For each workload, the lines of a file of so many records. */
const WORKLOADS = {
  orders: (rows) => spelt(rows, csvLine(HEADERS), (cells) => csvLine(cells)),
  quoted: (rows) =>
    spelt(rows, HEADERS.map(quoted).join(), (cells, i) =>
      cells
        .with(1, cells[1] && `${cells[1]} Söhne`)
        .with(11, `配達メモ ${i}\n${cells[11]} çà et là`)
        .map(quoted)
        .join(),
    ),
  european: (rows) =>
    spelt(rows, HEADERS.join(";"), (cells) => {
      const respelt = cells.map((cell, i) => (i === 7 || i === 8 ? cell.replaceAll(".", ",") : cell));
      return csvLine(respelt.with(10, cells[10].split("-").reverse().join("/")), ";");
    }),
  halfBad: (rows) => halfBad(rows, (cell) => cell),
  halfBadVaried: (rows) => halfBad(rows, (cell, i) => cell + i),
  jsonl: (rows) => spelt(rows, undefined, jsonLine),

  /** With a closing line that adds up the prices. */
  *totalled(rows) {
    let cents = 0;
    yield* spelt(rows, csvLine(HEADERS), (cells) => {
      cents += Math.round(Number(cells[7]) * 100) || 0;
      return csvLine(cells);
    });
    yield csvLine(HEADERS.map((_, i) => ({ 0: "Total", 7: (cents / 100).toFixed(2) })[i] ?? ""));
  },

  *wide(rows) {
    const columns = columnsOf("wide");
    const draw = seededDraws(1);
    yield columns.map(({ header }) => header).join();
    for (let row = 0; row < rows; row++) yield columns.map(() => (draw(2_000_000) / 100 - 10_000).toFixed(2)).join();
  },
};

/** The path of a workload's input of so many records. It is written on first use. */
export function inputOf(folder, workload, rows) {
  const file = path.join(folder, `${workload}-${rows}-records.${workload === "jsonl" ? "jsonl" : "csv"}`);
  if (fs.existsSync(file)) return file;
  // Under another name until it is whole, in case this run is stopped.
  const partial = `${file}.${process.pid}`;
  const lines = [];
  const flush = () => fs.appendFileSync(partial, lines.splice(0).join(""));
  for (const line of WORKLOADS[workload](rows)) if (lines.push(`${line}\n`) === LINES_PER_WRITE) flush();
  flush();
  fs.renameSync(partial, file);
  return file;
}
