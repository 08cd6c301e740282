import { type FormatInput, IntakeError, type Records, type Want } from "@intake/core";
import { latin1Text, refuseWrongFile } from "@intake/core/reading";
import { startsAsXls } from "../xls/signs.js";
import { readXlsx } from "../xlsx/read.js";
import { ZipArchive } from "./archive.js";
import { readMembers } from "./members.js";

/** The readers of the workbooks that few files are. */
interface Rarer {
  readXls(file: FormatInput, want: Want): AsyncIterable<Records>;
  readOds(zip: ZipArchive, want: Want): AsyncIterable<Records>;
}

/** The members by which Office's and Apple's documents, and OpenDocument's, are told from archives of files. */
const IN_DOCUMENT = /^\/?(?:_rels\/\.rels|Index\/Document\.iwa)$/i;
const IN_OPEN_DOCUMENT = /^\/?META-INF\/manifest\.xml$/i;

function refuseUnzipped({ name, first, options }: FormatInput): void {
  if (latin1Text(first, 0, 2) === "PK") return;
  refuseWrongFile(name, first, first.length < 1024);
  const kind = options.format === "zip" ? "a zip archive" : "a workbook";
  throw new IntakeError("wrong_format", `${name} is not ${kind}. If it is CSV, add \`format: "csv"\`.`);
}

/** Reads a workbook of any kind or an archive of files, whichever its content shows it to be. */
export async function* readZipped(file: FormatInput, want: Want, rarer: () => Promise<Rarer>): AsyncGenerator<Records> {
  if (startsAsXls(latin1Text(file.first))) return yield* (await rarer()).readXls(file, want);
  refuseUnzipped(file);
  const zip = await ZipArchive.open(file, want.signal);
  const has = (member: RegExp): boolean => zip.entries.some(({ name }) => member.test(name));
  if (has(IN_DOCUMENT)) yield* readXlsx(zip, want);
  else if (has(IN_OPEN_DOCUMENT)) yield* (await rarer()).readOds(zip, want);
  else yield* readMembers(zip, want);
}
