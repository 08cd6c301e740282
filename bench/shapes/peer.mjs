// One JavaScript reader of a shape, with zod: node peer.mjs orders INPUT OUTPUT REJECTS "" READER
import fs from "node:fs";
import { columnsOf } from "../columns.mjs";
import { convert, input, route, schema } from "../contestants/by-hand.mjs";

const COLUMNS = columnsOf("orders");
const check = (record) => route(schema.safeParse(record), record);
const checkTexts = (cells) => check(convert(cells));
const checkElements = (order) => checkTexts(COLUMNS.map(({ key }) => order[key]));
const dayOf = (cell) => (typeof cell === "number" ? new Date((cell - 25_569) * 86_400_000) : cell);

function checkTyped(cells) {
  const record = {};
  for (const [i, { key, type }] of COLUMNS.entries()) {
    const cell = type === "date" ? dayOf(cells[i]) : cells[i];
    record[key] = cell instanceof Date ? cell.toISOString().slice(0, 10) : (cell ?? null);
  }
  check(record);
}

const PEERS = {
  async "stream-json"() {
    const { pick } = await import("stream-json/filters/pick.js");
    const { streamArray } = await import("stream-json/streamers/stream-array.js");
    const items = fs.createReadStream(input).pipe(pick.withParserAsStream({ filter: "data", streamValues: false }));
    items.pipe(streamArray.asStream()).on("data", ({ value }) => check(value));
  },
  "JSON.parse"() {
    JSON.parse(fs.readFileSync(input, "utf8")).data.forEach(check);
  },
  async "fast-xml-parser"() {
    const { XMLParser } = await import("fast-xml-parser");
    new XMLParser({ parseTagValue: false }).parse(fs.readFileSync(input, "utf8")).orders.order.forEach(checkElements);
  },
  async saxes() {
    const parser = new (await import("saxes")).SaxesParser({ position: false });
    let [order, text] = [{}, ""];
    parser.on("opentag", () => {
      text = "";
    });
    parser.on("text", (more) => {
      text += more;
    });
    parser.on("closetag", ({ name }) => {
      if (name !== "order") order[name] = text;
      else {
        checkElements(order);
        order = {};
      }
    });
    for await (const chunk of fs.createReadStream(input, "utf8")) parser.write(chunk);
  },
  async "@evologi/fixed-width"() {
    const { Parser } = await import("@evologi/fixed-width");
    const { WIDTHS } = await import("./widths.mjs");
    const parser = Parser.stream({ eol: "\n", fields: WIDTHS.map((width) => ({ width })) });
    fs.createReadStream(input).pipe(parser).on("data", checkTexts);
  },
  async "read-excel-file"() {
    const { readSheet } = await import("read-excel-file/node");
    (await readSheet(input)).slice(1).forEach(checkTyped);
  },
  async xlstream() {
    const { getXlsxStream } = await import("xlstream");
    const rows = await getXlsxStream({ filePath: input, sheet: 0, withHeader: true, numberFormat: "excel" });
    rows.on("data", ({ raw }) =>
      checkTyped(
        raw.arr.map((cell, i) => (COLUMNS[i].type === "boolean" ? ({ 0: false, 1: true }[cell] ?? cell) : cell)),
      ),
    );
  },
  async ExcelJS() {
    const { stream } = (await import("exceljs")).default;
    for await (const sheet of new stream.xlsx.WorkbookReader(input, {})) {
      for await (const row of sheet) if (row.number > 1) checkTyped(row.values.slice(1));
    }
  },
};

await PEERS[process.argv.at(-1)]();
