import { posix } from "node:path";
import { IntakeError } from "@intake/core";
import type { Archive } from "./archive.js";
import { builtInFormat, type NumberReader, numberReader } from "./number-format.js";
import type { Epoch } from "./serial.js";
import { RichText, unescapeText } from "./text.js";

export interface Sheet {
  name: string;
  /** Its XML part. A sheet that is a chart has none. */
  part: string | undefined;
  hidden: boolean;
}

/** What a sheet's cells refer to. */
export interface Workbook {
  archive: Archive;
  sheets: Sheet[];
  strings: string[];
  /** By style index. */
  numberReaders: (NumberReader | undefined)[];
}

interface Link {
  id: string | undefined;
  /** The last word of the relationship's type, which the strict and the usual flavour share. */
  type: string;
  part: string;
}

const isTrue = (attribute: string | undefined): boolean => attribute === "1" || attribute === "true";

async function linksOf(archive: Archive, part: string): Promise<Link[]> {
  const links: Link[] = [];
  const folder = posix.dirname(part);
  const list = posix.join(folder, "_rels", `${posix.basename(part)}.rels`);
  if (!archive.has(list)) return links;
  await archive.read(list, {
    open(name, { Id, Type = "", Target = "" }) {
      if (name === "Relationship")
        links.push({ id: Id, type: posix.basename(Type), part: posix.resolve("/", folder, Target).slice(1) });
    },
  });
  return links;
}

async function readStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await archive.read(part, {
    open: (name) => rich.open(name),
    text: (text) => rich.text(text),
    close: (name) => (name === "si" ? strings.push(rich.take()) : rich.close(name)),
  });
  return strings;
}

async function readStyles(archive: Archive, part: string, epoch: Epoch): Promise<Workbook["numberReaders"]> {
  const codes = new Map<number, string>();
  const formatIds: number[] = [];
  // Named and conditional styles have elements of the same names.
  let list = "";
  await archive.read(part, {
    open(name, { numFmtId = "0", formatCode = "" }) {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) list = name;
      else if (name === "numFmt" && list === "numFmts") codes.set(Number(numFmtId), formatCode);
      else if (name === "xf" && list === "cellXfs") formatIds.push(Number(numFmtId));
    },
  });
  const readerOf = (id: number) => numberReader(codes.get(id) ?? builtInFormat(id) ?? "", epoch);
  const readers = new Map([...new Set(formatIds)].map((id) => [id, readerOf(id)]));
  return formatIds.map((id) => readers.get(id));
}

/** Reads all of a workbook but its sheets' cells. */
export async function openWorkbook(archive: Archive): Promise<Workbook> {
  const notXlsx = new IntakeError(
    "wrong_format",
    `${archive.name} is a zip archive, but no .xlsx workbook. If it is .xlsb, .ods or .numbers, save it as .xlsx.`,
  );
  const main = (await linksOf(archive, "")).find(({ type }) => type === "officeDocument")?.part;
  if (!main?.endsWith(".xml")) throw notXlsx;
  const links = await linksOf(archive, main);
  const worksheets = new Map(links.filter(({ type }) => type === "worksheet").map(({ id, part }) => [id, part]));

  const sheets: Sheet[] = [];
  let epoch: Epoch = 1900;
  await archive.read(main, {
    open(name, attributes) {
      if (name === "workbookPr" && isTrue(attributes.date1904)) epoch = 1904;
      if (name !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const hidden = /hidden/i.test(attributes.state ?? "");
      sheets.push({ name: unescapeText(attributes.name ?? ""), part: worksheets.get(id), hidden });
    },
  });
  if (sheets.length === 0) throw notXlsx;

  const [strings, styles] = ["sharedStrings", "styles"].map((it) => links.find(({ type }) => type === it)?.part);
  return {
    archive,
    sheets,
    // Some programs link to shared strings that they never write. A cell that needs one is an error all the same.
    strings: strings && archive.has(strings) ? await readStrings(archive, strings) : [],
    numberReaders: styles ? await readStyles(archive, styles, epoch) : [],
  };
}
