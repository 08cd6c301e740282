// An .xls or .ods past each limit that such a file can pass.
import { crc32, deflateRawSync } from "node:zlib";

const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function record(type, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([shorts(type, body.length), body]);
}

/** One sheet with no container around it, as scripts write an .xls. */
const xls = (records) => Buffer.concat([record(0x809, shorts(0x600, 0x10, 0, 0)), ...records, record(0x0a)]);

function longRow() {
  const text = record(0xfc, words(1, 1), shorts(8000), Buffer.of(0), Buffer.alloc(8000, "x"));
  return xls([text, ...times(4000, (column) => record(0xfd, shorts(0, column, 0), words(0)))]);
}

const manyMerges = () => xls(Array(4100).fill(record(0xe5, shorts(1000), ...Array(1000).fill(shorts(0, 1, 0, 0)))));

/** A compound file whose directory is in a sector that follows itself. */
function loopingChain() {
  const bytes = Buffer.alloc(3 * 512);
  bytes.write("d0cf11e0a1b11ae1", "hex");
  bytes.writeUInt16LE(9, 30);
  words(1, 1).copy(bytes, 44);
  bytes.writeUInt32LE(1, 512 + 4);
  return bytes;
}

/** `claimed` is the size that the directory gives for the content. */
function ods(rows, claimed) {
  const content = `<o:c><o:body><o:spreadsheet><t:table>${rows}</t:table></o:spreadsheet></o:body></o:c>`;
  const [locals, entries] = [[], []];
  for (const [name, text, size] of [
    ["META-INF/manifest.xml", "<m/>"],
    ["content.xml", content, claimed],
  ]) {
    const data = deflateRawSync(text);
    const common = [shorts(20, 0, 8), words(0, crc32(text), data.length, size ?? text.length, name.length)];
    const offset = Buffer.concat(locals).length;
    locals.push(words(0x04034b50), ...common, Buffer.from(name), data);
    entries.push(words(0x02014b50), shorts(20), ...common, Buffer.alloc(10), words(offset), Buffer.from(name));
  }
  const [files, directory] = [locals, entries].map((parts) => Buffer.concat(parts));
  return Buffer.concat([files, directory, words(0x06054b50, 0, 0x20002, directory.length, files.length), shorts(0)]);
}

const row = (text, columns = 1, rows = 1) =>
  `<t:table-row t:number-rows-repeated="${rows}"><t:table-cell t:number-columns-repeated="${columns}"><x:p>${text}</x:p></t:table-cell></t:table-row>`;

export const WORKBOOK_BOMBS = [
  { name: "An .xls of 1,100 MB", file: "large.xls", make: () => xls([]), size: 1.1e9, code: "workbook_too_large" },
  { name: "An .xls with a row of 32 MB", file: "row.xls", make: longRow, code: "record_too_large" },
  { name: "An .xls with 4,100,000 merged cells", file: "merges.xls", make: manyMerges, code: "workbook_too_large" },
  { name: "An .xls whose sectors form a loop", file: "loop.xls", make: loopingChain, code: "damaged_file" },
  {
    name: "An .ods that says it unzips to 2 GB",
    file: "large.ods",
    make: () => ods("", 2e9),
    code: "workbook_too_large",
  },
  {
    name: "An .ods that repeats a cell 16 billion times",
    file: "repeats.ods",
    make: () => ods(row("a", 16_000, 1e6)),
    code: "workbook_too_large",
  },
  {
    name: "An .ods with a billion columns",
    file: "wide.ods",
    make: () => ods(row("a", 1e9)),
    code: "too_many_columns",
  },
  {
    name: "An .ods with a row of 32 MB",
    file: "row.ods",
    make: () => ods(row("x".repeat(32e6))),
    code: "record_too_large",
  },
  {
    name: "An .ods that nests 100,000 deep",
    file: "deep.ods",
    make: () => ods(row("<x:span>".repeat(1e5))),
    code: "damaged_file",
  },
];
