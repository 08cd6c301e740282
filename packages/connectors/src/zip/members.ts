import {
  type ByteSource,
  choiceNeeded,
  IntakeError,
  type Layout,
  type Problem,
  type Records,
  type Want,
} from "@intake/core";
import { formatCalled, inNaturalOrder } from "@intake/core/formats";
import { extensionOf, latin1Text } from "@intake/core/reading";
import { printable, quote, quoteList } from "@intake/core/wording";
import type { ZipArchive } from "./archive.js";
import type { ZipEntry } from "./directory.js";
import { memberPattern } from "./member-pattern.js";

/** Folders, and what macOS, Windows and Excel leave beside people's files. */
const LITTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.(?!\.?\/)|~\$|Thumbs\.db$|desktop\.ini$)/i;
/** What comes along with data, by its name. */
const PAPERS =
  /(?:^|\/)(?:read[-_ ]?me|licen[cs]e|copying|notice|changelog)(?:\.(?:txt|html?))?$|\.(?:pdf|docx?|rtf|md|png|jpe?g|gif|svg|webp|css|xsd|xslt?|dtd|md5|sha\d*|sig|asc)$/i;
const TOO_LARGE = "archive_too_large";

const namesOf = (entries: readonly ZipEntry[]): string =>
  quoteList(
    entries.map(({ name }) => name),
    20,
  );

/** `.txt` and `.dat` say nothing. An .xlsb workbook is a table, so it is refused rather than left out. */
const isNamedAsTable = ({ name }: ZipEntry): boolean =>
  !!formatCalled(extensionOf(name), "read") || /\.(?:gz|xlsb)$/i.test(name);

/** Whether a file starts with lines that have equally many of some delimiter, or equal lengths, as prose does not. */
async function startsAsTable(zip: ZipArchive, entry: ZipEntry): Promise<boolean> {
  zip.admit(entry, TOO_LARGE);
  for await (const chunk of zip.bytes(entry)) {
    const lines = latin1Text(chunk.subarray(0, 8192))
      .split(/[\r\n]+/)
      .filter(Boolean);
    const measures = [...",;\t|"].map((mark) => lines.map((line) => line.split(mark).length - 1));
    const isSteady = (counts: number[]): boolean => {
      const middle = counts.toSorted((a, b) => a - b)[counts.length >> 1];
      return middle > 0 && counts.filter((count) => count === middle).length > Math.max(1, counts.length / 2);
    };
    return [...measures, lines.map(({ length }) => length)].some(isSteady);
  }
  return false;
}

/** A member whose name says nothing is a table where no other is named as one, or where it starts as one. */
async function tablesAmong(zip: ZipArchive, files: readonly ZipEntry[]): Promise<ZipEntry[]> {
  const possible = files.filter(({ name }) => !PAPERS.test(name));
  if (!possible.some(isNamedAsTable)) return possible;
  const tables: ZipEntry[] = [];
  for (const entry of possible) if (isNamedAsTable(entry) || (await startsAsTable(zip, entry))) tables.push(entry);
  return tables;
}

/** A pattern with no slash is about the name alone, in any folder. A name is taken as it is before it is a pattern. */
function matching(source: string, files: readonly ZipEntry[], pattern: string): ZipEntry[] {
  const exact = files.filter(({ name }) => name.normalize() === pattern.normalize());
  const matches = memberPattern(pattern || "*");
  const found = exact.length > 0 ? exact : files.filter(({ name }) => matches(name));
  if (found.length > 0) return found;
  const message = `${source} has no member that matches ${quote(pattern)}. It has ${namesOf(files) || "none"}.`;
  throw choiceNeeded("no_member", message, { option: "member", among: files.map(({ name }) => ({ value: name })) });
}

function memberBytes(zip: ZipArchive, entry: ZipEntry): ByteSource {
  const name = `${zip.file.name}/${printable(entry.name)}`;
  return { name, open: async () => ({ chunks: zip.bytes(entry) }) };
}

async function chooseMembers(zip: ZipArchive, pattern: string | undefined, { plainOrder }: Want) {
  const source = zip.file.name;
  const all = zip.entries.filter(({ name }) => !LITTER.test(name));
  const files = plainOrder
    ? all.sort((a, b) => (a.listedName < b.listedName ? -1 : 1))
    : inNaturalOrder(all, ({ name }) => name);
  if (files.length === 0 && pattern === undefined)
    throw new IntakeError("empty_file", `${source} is an empty archive.`);
  const chosen = pattern === undefined ? await tablesAmong(zip, files) : matching(source, files, pattern);
  if (chosen.length === 0) {
    const message = `${source} holds no table, only ${namesOf(files)}. If one of those is a table, name it with \`member\`.`;
    throw new IntakeError("no_member", message);
  }
  // An export in parts may have one with nothing in it. Where all are empty, that is the file's fault.
  const members = chosen.some(({ size }) => size > 0) ? chosen.filter(({ size }) => size > 0) : chosen;
  const read = new Set(members);
  const others = (pattern === undefined ? files : chosen).filter((entry) => !read.has(entry));
  const message = others.every(({ size }) => size === 0)
    ? `The archive's ${namesOf(others)} is empty, and was left out.`
    : `The archive's ${namesOf(others)} did not look like a table, and was left out. Choose with \`member\`.`;
  return {
    members,
    warning: others.length > 0 ? ({ code: "members_left_out", message } satisfies Problem) : undefined,
  };
}

/** Reads the tables in an archive in natural order of name, each in its own Format. */
export async function* readMembers(zip: ZipArchive, want: Want): AsyncGenerator<Records> {
  const { file } = zip;
  const pattern = file.options.member;
  let { members, warning } = await chooseMembers(zip, pattern, want);
  for (const entry of members) zip.admit(entry, TOO_LARGE);
  const choice = { option: "member" as const, among: members.map(({ name }) => ({ value: name })) };
  for (const entry of members) {
    let known: { given: Layout; layout: Layout } | undefined;
    for await (const records of file.readInner(memberBytes(zip, entry))) {
      const given = records.layout;
      if (given !== known?.given) {
        const findings = { ...given.findings };
        if (pattern !== undefined) findings.pins = { ...findings.pins, member: pattern };
        else if (members.length > 1) findings.choice ??= choice;
        const member = given.member === undefined ? entry.name : `${entry.name}/${given.member}`;
        known = { given, layout: { ...given, member, findings } };
      }
      const warnings = warning ? [{ ...warning, line: 1 }, ...(records.warnings ?? [])] : records.warnings;
      yield { ...records, layout: known.layout, warnings };
      warning = undefined;
    }
  }
}
