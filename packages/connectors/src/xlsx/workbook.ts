import { IntakeError } from "@intake/core";
import { type NumberReader, styleReaders } from "../grid/number-format.js";
import type { Epoch } from "../grid/serial.js";
import { CLOSE, NONE, OPEN } from "../xml/scanner.js";
import type { Package } from "../zip/package.js";
import { OUR_NAME } from "./parts.js";
import { RichText, unescapeText } from "./text.js";

export interface SheetPart {
  name: string;
  /** Its XML part. A sheet that is a chart has none. */
  part: string | undefined;
  hidden: boolean;
}

/** What a sheet's cells refer to. */
export interface XlsxBook {
  parts: Package;
  sheets: SheetPart[];
  strings: string[];
  /** By style index. */
  numberReaders: (NumberReader | undefined)[];
  /** Its writer left the formulas for Excel to compute, and may have stored 0 for each. XlsxWriter is known to. */
  placeholders?: "known" | "possible";
  /** Intake wrote it, and no spreadsheet has saved it since. */
  ours: boolean;
}

const XLSXWRITER_CALC_ID = "124519";

interface Link {
  id: string | undefined;
  /** The last word of the relationship's type, which the strict and the usual flavour share. */
  type: string;
  part: string;
}

const isTrue = (attribute: string | undefined): boolean => attribute === "1" || attribute === "true";
const afterSlash = (path: string): number => path.lastIndexOf("/") + 1;

function resolved(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

async function linksOf(parts: Package, part: string): Promise<Link[]> {
  const links: Link[] = [];
  const folder = part.slice(0, afterSlash(part));
  const list = `${folder}_rels/${part.slice(folder.length)}.rels`;
  if (!parts.has(list)) return links;
  await parts.elements(list, (xml) => {
    if (xml.name !== "Relationship") return;
    const [id, type = "", target = ""] = ["Id", "Type", "Target"].map((name) => xml.attribute(name));
    links.push({ id, type: type.slice(afterSlash(type)), part: resolved(folder, target) });
  });
  return links;
}

async function readStrings(parts: Package, part: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  let inText = false;
  for await (const xml of parts.stretches(part, () => 1)) {
    for (let token = xml.next(); token !== NONE; token = xml.next()) {
      if (token === OPEN && xml.open.length === 2) inText = xml.name === "si";
      else if (token === OPEN) rich.open(xml.name);
      else if (token !== CLOSE) rich.text(xml);
      else if (xml.open.length > 1) rich.close();
      else if (xml.open.length === 1 && inText) strings.push(rich.take());
    }
  }
  return strings;
}

async function readStyles(parts: Package, part: string, epoch: Epoch): Promise<XlsxBook["numberReaders"]> {
  const codes = new Map<number, string>();
  const formatIds: number[] = [];
  // Named and conditional styles have elements of the same names.
  let list = "";
  await parts.elements(part, (xml) => {
    const id = Number(xml.attribute("numFmtId") ?? 0);
    if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(xml.name)) list = xml.name;
    else if (xml.name === "numFmt" && list === "numFmts") codes.set(id, xml.attribute("formatCode") ?? "");
    else if (xml.name === "xf" && list === "cellXfs") formatIds.push(id);
  });
  return styleReaders(formatIds, codes, epoch);
}

function notAWorkbook(name: string): IntakeError {
  const message = `${name} is a zip archive, but no workbook that Intake reads. If it is .xlsb or .numbers, save it as .xlsx.`;
  return new IntakeError("wrong_format", message);
}

/** Reads all of a workbook but its sheets' cells. */
export async function openWorkbook(parts: Package): Promise<XlsxBook> {
  const main = (await linksOf(parts, "")).find(({ type }) => type === "officeDocument")?.part;
  if (!main?.endsWith(".xml")) throw notAWorkbook(parts.name);
  const links = await linksOf(parts, main);
  const worksheets = new Map(links.filter(({ type }) => type === "worksheet").map(({ id, part }) => [id, part]));

  const workbook: XlsxBook = { parts, sheets: [], strings: [], numberReaders: [], ours: false };
  let epoch: Epoch = 1900;
  await parts.elements(main, (xml) => {
    if (xml.name === "workbookPr" && isTrue(xml.attribute("date1904"))) epoch = 1904;
    else if (xml.name === "fileVersion") workbook.ours = xml.attribute("appName") === OUR_NAME;
    else if (xml.name === "calcPr") {
      const known = xml.attribute("calcId") === XLSXWRITER_CALC_ID;
      const left = isTrue(xml.attribute("fullCalcOnLoad")) || (known && xml.attribute("calcOnSave") === "0");
      if (left) workbook.placeholders = known ? "known" : "possible";
    } else if (xml.name === "sheet") {
      const id = xml.attributes().find(([key]) => key.endsWith(":id"))?.[1];
      const hidden = /hidden/i.test(xml.attribute("state") ?? "");
      workbook.sheets.push({ name: unescapeText(xml.attribute("name") ?? ""), part: worksheets.get(id), hidden });
    }
  });
  if (workbook.sheets.length === 0) throw notAWorkbook(parts.name);

  const [strings, styles] = ["sharedStrings", "styles"].map((it) => links.find(({ type }) => type === it)?.part);
  // Some programs link to shared strings that they never write. A cell that needs one is an error all the same.
  if (strings && parts.has(strings)) workbook.strings = await readStrings(parts, strings);
  if (styles) workbook.numberReaders = await readStyles(parts, styles, epoch);
  return workbook;
}
