// Writes the orders file in each shape, and the bombs. The same size gives the same bytes.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import ExcelJS from "exceljs";
import { columnsOf } from "../columns.mjs";
import { inputOf } from "../workloads.mjs";
import { WIDTHS } from "./widths.mjs";
import { WORKBOOK_BOMBS } from "./workbook-bombs.mjs";

const COLUMNS = columnsOf("orders");
const FILTERS = { xls: "MS Excel 97", ods: "calc8" };
const DISTINCT_ORDERS = 200_000;

const ordersOf = (folder, rows) => parse(fs.readFileSync(inputOf(folder, "orders", rows)), { from: 2 });
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A cell as a program that knows its column's type would store it. A bad one stays text. */
function typed(cell, i) {
  if (cell === "") return null;
  return COLUMNS[i].type !== "text" && /^(?:-?\d+(?:\.\d+)?|true|false)$/.test(cell) ? JSON.parse(cell) : cell;
}

const TEXTS = {
  json: {
    start: '{"page":1,"data":[\n',
    record: (cells) => JSON.stringify(Object.fromEntries(COLUMNS.map(({ key }, i) => [key, typed(cells[i], i)]))),
    between: ",\n",
    end: '\n],"next":null}\n',
  },
  xml: {
    start: '<?xml version="1.0" encoding="UTF-8"?>\n<orders>\n',
    record: (cells) =>
      `<order>${COLUMNS.map(({ key }, i) => `<${key}>${escaped(cells[i])}</${key}>`).join("")}</order>`,
    between: "\n",
    end: "\n</orders>\n",
  },
  txt: {
    start: "",
    record: (cells) => cells.map((cell, i) => cell.replace(/\s/g, " ").slice(0, WIDTHS[i]).padEnd(WIDTHS[i])).join(""),
    between: "\n",
    end: "\n",
  },
};

async function once(file, write) {
  if (!fs.existsSync(file)) {
    await write(`${file}.part`);
    fs.renameSync(`${file}.part`, file);
  }
  return file;
}

/** The orders, over and over, until the file has the size. */
export function textFile(folder, extension, megabytes) {
  return once(path.join(folder, `orders-${megabytes}mb.${extension}`), (file) => {
    const { start, record, between, end } = TEXTS[extension];
    const orders = ordersOf(folder, Math.min(DISTINCT_ORDERS, Math.ceil(megabytes * 10) * 1000));
    const handle = fs.openSync(file, "w");
    for (let [at, size] = [0, 0]; size < megabytes * 1e6; at = (at + 1000) % orders.length) {
      size += fs.writeSync(
        handle,
        (size === 0 ? start : between) +
          orders
            .slice(at, at + 1000)
            .map(record)
            .join(between),
      );
    }
    fs.writeSync(handle, end);
    fs.closeSync(handle);
  });
}

/** Another program writes it, with shared strings and real dates as Excel has them. */
export function workbook(folder, rows) {
  return once(path.join(folder, `orders-${rows}.xlsx`), async (filename) => {
    const book = new ExcelJS.stream.xlsx.WorkbookWriter({ filename, useSharedStrings: true, useStyles: true });
    const sheet = book.addWorksheet("Orders");
    const value = (cell, i) => (COLUMNS[i].type === "date" && isDay(cell) ? new Date(cell) : typed(cell, i));
    const isDay = (cell) => COLUMNS.find(({ type }) => type === "date").zod.safeParse(cell).success;
    sheet.addRow(COLUMNS.map(({ header }) => header)).commit();
    for (const cells of ordersOf(folder, rows)) sheet.addRow(cells.map(value)).commit();
    await book.commit();
  });
}

/** The same workbook as LibreOffice saves it, in `xls` or `ods`. */
export async function savedWorkbook(folder, rows, format) {
  const original = await workbook(folder, rows);
  const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, "office"))}`;
  return once(original.replace(/xlsx$/, format), (file) => {
    execFileSync("soffice", [profile, "--headless", "--convert-to", `${format}.part:${FILTERS[format]}`, original], {
      cwd: folder,
    });
    if (!fs.existsSync(file)) throw new Error(`LibreOffice did not write ${file}.`);
  });
}

/** One CSV file of 4,000 MB in a zip of 4 MB. `claimed` is the size that the directory gives for it. */
function zipBomb(claimed) {
  const block = Buffer.from("1,a\n".repeat(250_000));
  const packed = deflateRawSync(block, { finishFlush: constants.Z_FULL_FLUSH });
  const data = Buffer.concat([...Array(4000).fill(packed), deflateRawSync("")]);
  const sum = Array(4000)
    .fill(block)
    .reduce((before, bytes) => crc32(bytes, before), 0);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const name = Buffer.from("a.csv");
  const common = Buffer.concat([Buffer.from([20, 0, 0, 0, 8, 0]), words(0, sum, data.length, claimed, name.length)]);
  const local = Buffer.concat([words(0x04034b50), common, name, data]);
  const entry = Buffer.concat([words(0x02014b50), Buffer.from([20, 0]), common, Buffer.alloc(14), name]);
  return Buffer.concat([local, entry, words(0x06054b50, 0, 0x10001, entry.length, local.length), Buffer.alloc(2)]);
}

function entityBomb() {
  const entities = Array.from({ length: 9 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`);
  const order = "<order><orderId>1</orderId><note>&e9;</note></order>";
  return `<?xml version="1.0"?><!DOCTYPE orders [<!ENTITY e0 "ha">${entities.join("")}]><orders>${order}${order}</orders>`;
}

/** Each with the code that it must be refused with. */
export const BOMBS = [
  { name: "A zip of 4 MB that holds 4,000 MB", file: "bomb.zip", make: () => zipBomb(4e9), code: "archive_too_large" },
  { name: "The same, which claims to hold 100 kB", file: "liar.zip", make: () => zipBomb(1e5), code: "damaged_file" },
  { name: "Entities that expand to 2 GB", file: "entities.xml", make: entityBomb, code: "invalid_xml" },
  {
    name: "100,000 levels of XML",
    file: "deep.xml",
    make: () => "<a>".repeat(1e5) + "</a>".repeat(1e5),
    code: "too_deep",
  },
  ...WORKBOOK_BOMBS,
];

/** With `size`, zeros that take no room on the disk make it that long. */
export const bombFile = (folder, { file, make, size }) =>
  once(path.join(folder, file), (to) => {
    fs.writeFileSync(to, make());
    if (size) fs.truncateSync(to, size);
  });
