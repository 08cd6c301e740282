import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { columnLetters } from "../grid/address.js";

const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const BOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml";
const link = (id, type, target) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

export function zipOf(parts, options) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

/**
 * A workbook as Excel lays it out, with shared strings. Sheets are lists of rows, by
 * name. A cell is a plain value, `{ value, format }` with a format's code or built-in id, `{ shared }` with the XML of a
 * shared string, or `{ type, xml }`. `merged` has blocks such as `A2:A4`, and `calc` the attributes of `calcPr`.
 */
export function workbookOf(sheets, { date1904 = false, hidden = [], compress = true, merged = [], calc = "" } = {}) {
  const [strings, formats] = [[], [0]];
  const cellXml = (cell) => {
    if (typeof cell === "number") return `><v>${cell}</v>`;
    if (typeof cell === "boolean") return ` t="b"><v>${Number(cell)}</v>`;
    if (cell.format !== undefined) return ` s="${formats.push(cell.format) - 1}"><v>${cell.value}</v>`;
    if (cell.xml) return `${cell.type ? ` t="${cell.type}"` : ""}>${cell.xml}`;
    return ` t="s"><v>${strings.push(cell.shared ?? `<t xml:space="preserve">${escape(cell)}</t>`) - 1}</v>`;
  };
  const rowXml = (cells, row) => {
    const xml = cells.map((cell, i) =>
      cell == null ? "" : `<c r="${columnLetters(i)}${row + 1}"${cellXml(cell)}</c>`,
    );
    return `<row r="${row + 1}">${xml.join("")}</row>`;
  };
  const merges = `<mergeCells>${merged.map((block) => `<mergeCell ref="${block}"/>`).join("")}</mergeCells>`;
  const names = Object.keys(sheets);
  const parts = Object.fromEntries(
    names.map((name, i) => [
      `xl/s${i}.xml`,
      `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${merges}</worksheet>`,
    ]),
  );
  const listed = names.map(
    (name, i) =>
      `<sheet name="${escape(name)}"${hidden.includes(name) ? ' state="hidden"' : ""} sheetId="${i + 1}" r:id="s${i}"/>`,
  );
  const codes = formats.map((code, i) =>
    typeof code === "string" ? `<numFmt numFmtId="${200 + i}" formatCode="${escape(code)}"/>` : "",
  );
  const styles = formats.map(
    (code, i) => `<xf numFmtId="${typeof code === "string" ? 200 + i : code}" applyNumberFormat="1"/>`,
  );
  const links = names.map((_, i) => link(`s${i}`, "worksheet", `/xl/s${i}.xml`));
  return zipOf(
    {
      ...parts,
      "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="${BOOK}"/></Types>`,
      "_rels/.rels": `<Relationships xmlns="${PACKAGE}/relationships">${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
      "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><workbookPr date1904="${date1904}"/><sheets>${listed.join("")}</sheets><calcPr ${calc}/></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${PACKAGE}/relationships">${links.join("")}${link("t", "sharedStrings", "strings.xml")}${link("y", "styles", "styles.xml")}</Relationships>`,
      "xl/strings.xml": `<sst ${MAIN}>${strings.map((xml) => `<si>${xml}</si>`).join("")}</sst>`,
      "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    },
    { compress },
  );
}
