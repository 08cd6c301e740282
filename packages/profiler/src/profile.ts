import { IntakeError, type Source } from "@intake/core";
import { settleSpellings } from "@intake/core/cells";
import { formsOf, profileColumn } from "./infer/column.js";
import { evidenceOf } from "./infer/evidence.js";
import { columnIssues, fileIssues } from "./infer/issues.js";
import { keysOf } from "./infer/keys.js";
import { type CountedFile, countFiles } from "./read/files.js";
import { type GatheredColumn, gather } from "./read/gather.js";
import { checkMemory } from "./tally/file.js";
import type { ColumnProfile, FileProfile, Issue, Profile, ProfileOptions } from "./types.js";

/** A file in which most records are not text is in another encoding, and the rest are no fair sample of it. */
function refuseGarbled({ layout, tally }: CountedFile): void {
  const garbled = tally.damage.get("invalid_encoding");
  if (garbled && garbled.count * 2 > tally.records) {
    throw new IntakeError("invalid_encoding", `${layout.source}:${garbled.line}: ${garbled.message}`);
  }
}

function profileColumns(gathered: GatheredColumn[], files: FileProfile[], chances: number, options: ProfileOptions) {
  const spellings = settleSpellings(gathered.map(({ tally }) => evidenceOf(formsOf(tally))));
  const ordered = files.some(({ format }) => !format.startsWith("json"));
  const headers = gathered.map(({ names }) => names[0]);
  const keys = keysOf(headers, options.keys, [], ordered);
  const sources = files.map(({ source }) => source);
  return gathered.map(({ names: [name, ...others], tally }, i): ColumnProfile => {
    const place = { name, chances, depth: 0, settled: spellings[i], answers: options, sources };
    return { ...profileColumn(name, tally, place), key: keys[i], otherHeaders: others.length > 0 ? others : undefined };
  });
}

/**
 * Reads a Source from end to end, once and in bounded memory, and says what is in it. Several files make one Profile.
 * Cells are judged by the decoders that a run uses, so a draft and a run cannot disagree.
 */
export async function profile(source: Source, options: ProfileOptions = {}): Promise<Profile> {
  const files: FileProfile[] = [];
  const gathered: GatheredColumn[] = [];
  const issues: Issue[] = [];
  const totals = { records: 0, damaged: 0, skipped: 0 };
  for await (const counted of countFiles(source, options)) {
    const { layout, tally } = counted;
    refuseGarbled(counted);
    gather(gathered, counted, files.length);
    const tallies = gathered.map((column) => column.tally);
    checkMemory(tallies, layout.source, options.maxMemory);
    const { format, dialect, encoding, sheet } = layout;
    files.push({ source: layout.source, format, dialect, encoding, sheet, records: tally.records });
    for (const issue of fileIssues(counted)) issues.push(issue);
    totals.records += tally.records;
    totals.skipped += tally.skipped;
    for (const { count } of tally.damage.values()) totals.damaged += count;
  }
  const columns = profileColumns(gathered, files, totals.records - totals.damaged, options);
  for (const column of columns) for (const issue of columnIssues(column)) issues.push(issue);
  const { format = "records", dialect } = files.at(0) ?? {};
  // The round trip drops the keys that are undefined, so that a Profile equals its own JSON.
  return JSON.parse(JSON.stringify({ format, dialect, files, ...totals, columns, issues }));
}
