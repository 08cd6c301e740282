import { IntakeError, type Layout, type RawRecord, type Source, type Table } from "@intake/core";
import { isTable, looseHeader, specOf } from "@intake/core/binding";
import { expandPattern } from "@intake/core/node";
import { styleHeader } from "@intake/core/wording";
import { loadModule } from "../schema/load.js";
import type { RunFlags } from "./flags.js";
import { fileNameOf, isDatabase } from "./paths.js";

/** One of a module's several Tables, with the name of its table in the database. */
export interface Member {
  name: string;
  /** The name that the module exports it by. */
  export: string;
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

/** A run takes several Tables only where each is to fill a table of one database. */
export const loadSet = async (flags: RunFlags): Promise<Member[] | undefined> =>
  flags.output && isDatabase(flags.output) ? membersOf(flags) : undefined;

/** The module's Tables, where it has several and none is chosen. */
export async function membersOf({
  schema,
  export: chosen,
  table,
}: Pick<RunFlags, "schema" | "export" | "table">): Promise<Member[] | undefined> {
  if (chosen !== undefined || table !== undefined) return undefined;
  const members = Object.entries(await loadModule(schema)).flatMap(([key, value]) =>
    isTable(value) && key !== "default"
      ? [{ name: styleHeader(key.replace(/(?<=.)Table$/, ""), "snake"), export: key, table: value as Table<RawRecord> }]
      : [],
  );
  return members.length > 1 ? parentsFirst(members) : undefined;
}

/** The Table whose name a file's name begins with, as `stop_times` for `stop_times.2025-03.txt`. The longest wins. */
function memberNamed(members: readonly Member[], file: string): Member | undefined {
  const words = styleHeader(fileNameOf(file), "snake").split("_");
  const starts = words.map((_, i) => looseHeader(words.slice(0, words.length - i).join("")));
  return starts.flatMap((start) => members.filter(({ name }) => looseHeader(name) === start))[0];
}

/** A Table that pins a member or a sheet takes that from any file that is named after no Table. */
const picksItsPart = ({ table }: Member): boolean =>
  (specOf(table).options.member ?? specOf(table).options.sheet) !== undefined;

/** Each Table that has files, with those. Where no reference decides, they are in the order of the files. */
export function shareOut(members: readonly Member[], patterns: readonly string[]): [Member, files: string[]][] {
  const files = patterns.flatMap((it) => expandPattern(it));
  const owners = files.map((file) => {
    const named = memberNamed(members, file);
    const takers = named && !picksItsPart(named) ? [named] : members.filter(picksItsPart);
    if (takers.length > 0) return takers;
    const names = members.map(({ name }) => name).join(", ");
    const message = `${fileNameOf(file)} is named after none of the module's Tables: ${names}. Rename it, or load it alone with --export and --table.`;
    throw new IntakeError("schema_not_found", message);
  });
  const ordered = parentsFirst([...new Set(owners.flat())]);
  return ordered.map((member) => [member, files.filter((_, i) => owners[i].includes(member))]);
}

/** Whether a Table pins the member and sheet that a record came from. Undefined where a pattern or a number leaves that open. */
function pinsPart({ table }: Member, { source, sheet }: Layout): boolean | undefined {
  const { member, sheet: sheets } = specOf(table).options;
  const isOpen = (pin: string | number): boolean => typeof pin === "number" || /[*?[{,]/.test(pin);
  const judge = (pins: readonly (string | number)[], is: (pin: string) => boolean): boolean | undefined =>
    pins.some((pin) => is(String(pin).toLowerCase())) || (pins.some(isOpen) ? undefined : false);
  const verdicts = [
    member === undefined || judge([member], (pin) => source.toLowerCase().endsWith(`/${pin}`)),
    sheets === undefined || (sheet !== undefined && judge([sheets].flat(), (pin) => pin === sheet.toLowerCase())),
  ];
  return verdicts.includes(undefined) && !verdicts.includes(false) ? undefined : verdicts.every(Boolean);
}

/** The Table that read a quarantined record. A guess could put its row into another table. */
function ownerOf(members: readonly Member[], layout: Layout): Member {
  const { source, sheet } = layout;
  const pinning = (verdict: boolean | undefined): Member[] =>
    members.filter((it) => picksItsPart(it) && pinsPart(it, layout) === verdict);
  const [sure, open] = [pinning(true), pinning(undefined)];
  const possible = sure.length > 0 ? sure : [...open, ...members.filter((it) => !picksItsPart(it))];
  const named = memberNamed(possible, source) ?? (sheet ? memberNamed(possible, sheet) : undefined);
  const [only, ...others] = sure.length > 0 ? sure : open;
  const owner = named ?? (others.length === 0 ? only : undefined);
  if (owner) return owner;
  const message = `It is not clear which of the module's Tables read ${source}${sheet ? `, sheet "${sheet}"` : ""}. Pin that Table's member or sheet by its name, or name it with --export and --table.`;
  throw new IntakeError("schema_not_found", message);
}

/** The records of a quarantine that belong to one Table. */
export function recordsOf(member: Member, members: readonly Member[], quarantine: Source): Source {
  return {
    ...quarantine,
    async *open(want) {
      for await (const records of quarantine.open(want)) if (ownerOf(members, records.layout) === member) yield records;
    },
  };
}
