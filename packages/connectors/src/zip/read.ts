import { type FormatInput, IntakeError, type Records, type Want } from "@intake/core";
import { latin1Text, refuseWrongFile } from "@intake/core/reading";
import { ZipArchive } from "./archive.js";

/** The members by which Office, OpenDocument and Apple's documents are told from archives of files. */
const IN_DOCUMENT = /^\/?(?:_rels\/\.rels|META-INF\/manifest\.xml|Index\/Document\.iwa)$/i;

function refuseUnzipped({ name, first, options }: FormatInput): void {
  if (latin1Text(first, 0, 2) === "PK") return;
  refuseWrongFile(name, first, first.length < 1024);
  const kind = options.format === "zip" ? "a zip archive" : "an .xlsx workbook";
  throw new IntakeError("wrong_format", `${name} is not ${kind}. If it is CSV, add \`format: "csv"\`.`);
}

/** Reads a workbook or an archive of files, whichever its directory shows it to be. */
export async function* readZipped(file: FormatInput, want: Want): AsyncGenerator<Records> {
  refuseUnzipped(file);
  const zip = await ZipArchive.open(file, want.signal);
  if (!zip.entries.some(({ name }) => IN_DOCUMENT.test(name)))
    return yield* (await import("./members.js")).readMembers(zip);
  yield* (await import("../xlsx/read.js")).readXlsx(zip, want);
}
