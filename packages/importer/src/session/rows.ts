import { quoteList } from "@intake/core/wording";
import type { ImporterWording } from "@intake/pages/messages";
import { textOf } from "../upload/cells.js";
import type { Change } from "../upload/choices.js";
import type { RecordFault } from "../upload/outcome.js";
import { hasCells } from "./columns.js";
import type { HeldFile } from "./held-file.js";
import type { Before, Changes } from "./history.js";
import type { Pace } from "./pace.js";
import type { ColumnMatch, RowError, RowStatus, RowView } from "./state.js";
import { causeOfFault, type Fault, type Verdicts } from "./verdicts.js";

/** Which records to list. With a `code`, only those that have that error or warning in that `field`, or as a whole. */
export interface RowFilter<Key extends string = string> {
  /** Those that are `warned` are valid, and have a warning. */
  status?: RowStatus | "warned";
  field?: Key;
  code?: string;
}

/** Between the cells of a field that has several columns. */
const BETWEEN_PARTS = " | ";
const MOST_NAMED = 12;

/** A change to one record, and the fields whose text it sets. */
type Edit = Omit<Change, "record"> & { fields?: string[] };

/** A checked file, as rows to look at and to change. */
export class Rows {
  readonly length: number;
  private readonly columns: Map<string | undefined, ColumnMatch>;

  constructor(
    private readonly file: HeldFile,
    columns: readonly ColumnMatch[],
    readonly verdicts: Verdicts,
    private readonly changes: Changes,
  ) {
    this.length = file.length;
    this.columns = new Map(columns.map((column) => [column.field, column]));
  }

  private headersOf(record: number, field: string): string[] {
    const column = this.columns.get(field);
    if (!column || !hasCells(column)) throw new RangeError(`The field ${JSON.stringify(field)} has no column.`);
    const own = this.verdicts.headersOf(record, field);
    return own.length > 0 ? own : [column.header as string];
  }

  private text(record: number, headers: readonly string[]): string {
    return headers.map((header) => textOf(this.cell(record, header))).join(BETWEEN_PARTS);
  }

  /** A field's text as it stands. It is empty where the field has no column. */
  textOf(record: number, field: string): string {
    const column = this.columns.get(field);
    return column && hasCells(column) ? this.text(record, this.headersOf(record, field)) : "";
  }

  private editOf(record: number, header: string): string | undefined {
    const { cells } = this.changes.byRecord.get(record) ?? {};
    return cells && Object.hasOwn(cells, header) ? cells[header] : undefined;
  }

  private ownCell(record: number, header: string): unknown {
    return this.editOf(record, header) ?? this.file.cell(record, header);
  }

  /** A cell as it stands, or the one above that it repeats: typed where the file types it, unless it was edited. */
  cell(record: number, header: string): unknown {
    const own = this.ownCell(record, header);
    return textOf(own).trim() === "" ? (this.verdicts.cellAbove(record, header) ?? own) : own;
  }

  /** A valid record's row. */
  async typed(record: number): Promise<Record<string, unknown>> {
    return (await this.verdicts.read(record, this.changes.byRecord.get(record))).data ?? {};
  }

  private explained(fault: Fault, wording: ImporterWording): RowError {
    const { field, code } = fault;
    const members = code === "invalid_enum" && this.columns.get(field)?.values;
    let cause = causeOfFault(fault);
    // The message names the values as the Table has them.
    if (members && cause.fact && "key" in cause.fact && wording.field(field as string).values) {
      const values = quoteList(
        members.map((it) => wording.value(field as string, it)),
        MOST_NAMED,
      );
      cause = { code, fact: { key: "one_of", values: { values } } };
    }
    return { field, code, ...wording.cause(cause) };
  }

  errors(record: number, wording: ImporterWording): RowError[] {
    return this.verdicts.reasonsOf(record).map((fault) => this.explained(fault, wording));
  }

  /** A record's text, where its cells may not be what the file meant. */
  rawOf(record: number): string | undefined {
    const [records, index] = this.file.locate(record);
    return this.verdicts.isDamaged(record) && !this.changes.byRecord.get(record)?.asShown
      ? records.origin(index).raw
      : undefined;
  }

  view(record: number, wording: ImporterWording): RowView {
    const fields = [...this.columns.values()].filter(hasCells).map(({ field }) => field);
    const headers = new Map(fields.map((field) => [field, this.headersOf(record, field)]));
    return {
      record,
      line: this.file.line(record),
      status: this.verdicts.statusOf(record),
      cells: Object.fromEntries([...headers].map(([field, own]) => [field, this.text(record, own)])),
      edited: fields.filter((field) => headers.get(field)?.some((it) => this.editOf(record, it) !== undefined)),
      errors: this.errors(record, wording),
      warnings: this.verdicts
        .warningsOf(record)
        .map((it) => ({ field: it.field, code: it.code, ...wording.warning(causeOfFault(it)) })),
      raw: this.rawOf(record),
    };
  }

  list({ status, field, code }: RowFilter): number[] {
    const found: number[] = [];
    const isWanted = (fault: Fault): boolean => fault.code === code && fault.field === field;
    for (let record = 0; record < this.file.length; record++) {
      const faults = status === "warned" ? this.verdicts.warningsOf(record) : this.verdicts.faultsOf(record);
      if (status === "warned" ? faults.length === 0 : status && this.verdicts.statusOf(record) !== status) continue;
      if (code === undefined || faults.some(isWanted)) found.push(record);
    }
    return found;
  }

  private put(record: number, change: Change | undefined, fromServer: Fault[]): Promise<void> | void {
    this.changes.set(record, change);
    this.verdicts.setFromServer(record, fromServer);
    return this.verdicts.check(record, this.changes.byRecord.get(record));
  }

  /** Changes records as one step of the history. An error from the server goes once its field has been edited. */
  private async step(records: readonly number[], editOf: (record: number) => Edit | undefined, pace: Pace) {
    for (const record of records) this.file.locate(record);
    const step: Before[] = [];
    await pace.each(0, records.length, (i) => {
      const record = records[i];
      const made = editOf(record);
      if (!made) return;
      const { fields = [], ...edit } = made;
      const [change, fromServer] = [this.changes.byRecord.get(record), this.verdicts.serverFaults(record)];
      if (step.push({ record, change, fromServer }) === 1) this.changes.history.push(step);
      const standing = fromServer.filter((it) => !fields.some((field) => (it.field ?? field) === field));
      return this.put(record, { ...change, ...edit, record }, standing);
    });
    await this.verdicts.settle(pace);
  }

  /** Sets the text of some fields in some records, and gives how many cells that changed. */
  async write(
    records: readonly number[],
    fields: readonly string[],
    textFor: (now: string, record: number, field: string) => string | undefined,
    pace: Pace,
  ): Promise<number> {
    let count = 0;
    const editOf = (record: number): Edit | undefined => {
      const edited: string[] = [];
      let cells: Map<string, string> | undefined;
      for (const field of fields) {
        const headers = this.headersOf(record, field);
        const text = textFor(this.text(record, headers), record, field);
        // A cell that only repeats this text is given it, since the one above may be changed in the same step.
        const own = headers.map((header) => textOf(this.ownCell(record, header))).join(BETWEEN_PARTS);
        if (text === undefined || text === own) continue;
        edited.push(field);
        const parts = text.split(BETWEEN_PARTS);
        parts.push(parts.splice(headers.length - 1).join(BETWEEN_PARTS));
        cells ??= new Map(Object.entries(this.changes.byRecord.get(record)?.cells ?? {}));
        for (const [i, header] of headers.entries()) {
          if ((parts[i] ?? "") === textOf(this.file.cell(record, header))) cells.delete(header);
          else cells.set(header, parts[i] ?? "");
        }
      }
      count += edited.length;
      return cells && { cells: cells.size > 0 ? Object.fromEntries(cells) : undefined, fields: edited };
    };
    await this.step(records, editOf, pace);
    return count;
  }

  flag(records: readonly number[], name: "leftOut" | "asShown", on: boolean, pace: Pace): Promise<void> {
    const isOn = (record: number): boolean => !!this.changes.byRecord.get(record)?.[name];
    return this.step(records, (record) => (isOn(record) === on ? undefined : { [name]: on || undefined }), pace);
  }

  async undo(pace: Pace): Promise<void> {
    const step = this.changes.history.pop() ?? [];
    await pace.each(0, step.length, (i) => this.put(step[i].record, step[i].change, step[i].fromServer));
    await this.verdicts.settle(pace);
  }

  /** Puts the errors of a rejected upload into their cells. */
  blame(faults: readonly RecordFault[]): void {
    const byRecord = new Map<number, Fault[]>();
    for (const { record, ...fault } of faults) byRecord.set(record, [...(byRecord.get(record) ?? []), fault]);
    for (const [record, own] of byRecord) {
      this.file.locate(record);
      this.verdicts.setFromServer(record, own);
    }
  }
}
