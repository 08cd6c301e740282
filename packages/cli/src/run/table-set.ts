import path from "node:path";
import { IntakeError, type Layout, type RawRecord, type Source, type Table } from "@intake/core";
import { isTable, looseHeader, specOf } from "@intake/core/binding";
import { styleHeader } from "@intake/core/wording";
import { loadModule } from "../schema/load.js";
import type { RunFlags } from "./flags.js";
import { isDatabase } from "./paths.js";

/** One of a module's several Tables, with the name of its table in the database. */
export interface Member {
  name: string;
  table: Table<RawRecord>;
}

/** Parents come first, since a database refuses a row whose parent is not there yet. */
function parentsFirst(members: readonly Member[]): Member[] {
  const [seen, ordered] = [new Set<Member>(), new Set<Member>()];
  const visit = (member: Member): void => {
    if (seen.has(member)) return;
    seen.add(member);
    const references = Object.values(specOf(member.table).options.references ?? {});
    const parents = references.map((it) => it && "table" in it && it.table);
    for (const other of members) if (parents.includes(other.table)) visit(other);
    ordered.add(member);
  };
  members.forEach(visit);
  return [...ordered];
}

/** The module's Tables, where it has several, none is chosen, and each is to fill a table of one database. */
export async function loadSet({ schema, export: chosen, table, output }: RunFlags): Promise<Member[] | undefined> {
  if (chosen !== undefined || table !== undefined || !output || !isDatabase(output)) return undefined;
  const members = Object.entries(await loadModule(schema)).flatMap(([key, value]) =>
    isTable(value) && key !== "default"
      ? [{ name: styleHeader(key.replace(/(?<=.)Table$/, ""), "snake"), table: value as Table<RawRecord> }]
      : [],
  );
  return members.length > 1 ? parentsFirst(members) : undefined;
}

/** The Table whose name a file's name begins with, as `stop_times` for `stop_times.2025-03.txt`. The longest wins. */
function memberNamed(members: readonly Member[], file: string): Member | undefined {
  const words = styleHeader(path.basename(file.split("?")[0]), "snake").split("_");
  const starts = words.map((_, i) => looseHeader(words.slice(0, words.length - i).join("")));
  return starts.flatMap((start) => members.filter(({ name }) => looseHeader(name) === start))[0];
}

/** A Table that pins a member or a sheet takes that from any file that is named after no Table. */
const picksItsPart = ({ table }: Member): boolean =>
  (specOf(table).options.member ?? specOf(table).options.sheet) !== undefined;

/** Each Table that has files, with those. Where no reference decides, they are in the order of the files. */
export function shareOut(members: readonly Member[], files: readonly string[]): [Member, files: string[]][] {
  const owners = files.map((file) => {
    const named = memberNamed(members, file);
    const takers = named && !picksItsPart(named) ? [named] : members.filter(picksItsPart);
    if (takers.length > 0) return takers;
    const names = members.map(({ name }) => name).join(", ");
    const message = `${path.basename(file.split("?")[0])} is named after none of the module's Tables: ${names}. Rename it, or load it alone with --export and --table.`;
    throw new IntakeError("schema_not_found", message);
  });
  const ordered = parentsFirst([...new Set(owners.flat())]);
  return ordered.map((member) => [member, files.filter((_, i) => owners[i].includes(member))]);
}

/** The records of a quarantine that belong to one Table. Those of no Table go to the first, so that none is lost. */
export function recordsOf(member: Member, members: readonly Member[], quarantine: Source): Source {
  const ownerOf = ({ source, member: inner, sheet }: Layout): Member =>
    [sheet, inner, source].flatMap((name) => (name && memberNamed(members, name)) || [])[0] ?? members[0];
  return {
    ...quarantine,
    async *open(want) {
      for await (const records of quarantine.open(want)) if (ownerOf(records.layout) === member) yield records;
    },
  };
}
