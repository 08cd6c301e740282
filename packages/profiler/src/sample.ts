import { IntakeError } from "@intake/core";
import { settleSpellings } from "@intake/core/cells";
import { withoutArmour } from "./infer/armour.js";
import { formsOf, profileColumn } from "./infer/column.js";
import { evidenceOf } from "./infer/evidence.js";
import { groupedColumns } from "./infer/groups.js";
import { keysOf } from "./infer/keys.js";
import { listOf } from "./infer/lists.js";
import type { SightedFile } from "./infer/sightings.js";
import { columnIssues } from "./issues/column-issues.js";
import { fileIssues } from "./issues/file-issues.js";
import type { ProfileOptions } from "./options.js";
import { closingOf } from "./read/closing.js";
import type { CountedFile } from "./read/files.js";
import { type GatheredColumn, gather } from "./read/gather.js";
import { checkMemory } from "./tally/file.js";
import type { Head } from "./tally/head.js";
import { isUnlikeRecords } from "./tally/held-lines.js";
import type { ColumnProfile, FileProfile, Issue, Profile } from "./types.js";

/** A file in which most records are not text is in another encoding, and the rest are no fair sample of it. */
function refuseGarbled({ layout, tally }: CountedFile): void {
  const garbled = tally.damage.get("invalid_encoding");
  if (garbled && garbled.count * 2 > tally.records) {
    throw new IntakeError("invalid_encoding", `${layout.source}:${garbled.lines[0]}: ${garbled.message}`);
  }
}

/** The files of one table, as they are counted one after another. */
export class Sample {
  readonly columns: GatheredColumn[] = [];
  readonly files: FileProfile[] = [];
  private readonly sighted: SightedFile[] = [];
  private readonly issues: Issue[] = [];
  private readonly totals = { records: 0, damaged: 0, skipped: 0 };
  /** Some file has a header, so the order of the columns means something. */
  private ordered = false;
  /** That of the first file, whose columns come first. */
  private head: Head | undefined;

  constructor(private readonly options: ProfileOptions) {}

  add(counted: CountedFile): void {
    const { layout, tally, findings } = counted;
    const { source, format, dialect, encoding, sheet, member } = layout;
    refuseGarbled(counted);
    const closing = closingOf(tally);
    const unlike = tally.held.filter((line) => isUnlikeRecords(line, tally.columns));
    const held = unlike.length > 0 ? unlike : undefined;
    gather(this.columns, counted, this.files.length);
    checkMemory(
      this.columns.map((column) => column.tally),
      source,
      this.options.maxMemory,
    );
    this.files.push({
      source,
      format,
      dialect,
      encoding,
      sheet,
      member,
      findings,
      closing,
      held,
      records: tally.records,
    });
    this.sighted.push({ source, firstLine: tally.firstLine ?? 1 });
    this.head ??= tally.head;
    this.ordered ||= !!layout.headers;
    for (const issue of fileIssues(counted)) this.issues.push(issue);
    this.totals.records += tally.records;
    this.totals.skipped += tally.skipped;
    for (const { count } of tally.damage.values()) this.totals.damaged += count;
  }

  private profileColumns(): ColumnProfile[] {
    const { options, totals, ordered, head = [] } = this;
    const headers = this.columns.map(({ names }) => names[0]);
    const evidence = this.columns.map(({ tally }) => evidenceOf(withoutArmour(formsOf(tally))));
    const spellings = settleSpellings(evidence, headers);
    const keys = keysOf(headers, options.keys, [], ordered);
    const shared = { chances: totals.records - totals.damaged, depth: 0, answers: options, files: this.sighted };
    const columns = this.columns.map(({ names: [name, ...others], tally }, i): ColumnProfile => {
      const column = profileColumn(name, tally, { ...shared, name, settled: spellings[i] });
      return { ...column, key: keys[i], otherHeaders: others.length > 0 ? others : undefined };
    });
    for (const [i, grouped] of groupedColumns(head, columns).entries()) {
      const cells = head.map((record) => record[i]);
      Object.assign(columns[i], { list: listOf(cells, columns[i]), grouped: grouped || undefined });
    }
    for (const { header, units } of columns) {
      if (!units) continue;
      [units.key] = keysOf([`${header} currency`], options.keys, keys);
      keys.push(units.key);
    }
    return columns;
  }

  profile(): Profile {
    const { totals } = this;
    const columns = this.profileColumns();
    // A line of one cell may be a record after all, and a profile holds no private value.
    const isPrivate = (header: string): boolean =>
      columns.some((it) => it.sensitive && [it.header, ...(it.otherHeaders ?? [])].includes(header));
    const files = this.files.map((file) => ({
      ...file,
      held: file.held?.filter(({ filled }) => !isPrivate(filled[0])),
    }));
    const placed = this.issues.map(({ sightings, ...issue }) => ({
      ...issue,
      sightings: files.length > 1 ? sightings : sightings.map(({ line }) => ({ line })),
    }));
    const issues = [...placed, ...columns.flatMap((column) => [...columnIssues(column)])];
    const { format = "records", dialect } = files.at(0) ?? {};
    // The round trip drops the keys that are undefined, so that a Profile equals its own JSON.
    return JSON.parse(JSON.stringify({ format, dialect, files, ...totals, columns, issues }));
  }
}
