import type { Wording } from "@intake/pages/messages";
import type { Change } from "../upload/choices.js";
import type { RecordFault } from "../upload/outcome.js";
import { type HeldFile, textOf } from "./held-file.js";
import type { Pace } from "./pace.js";
import type { ColumnMatch, RowError, RowStatus, RowView } from "./state.js";
import { causeOfFault, type Fault, type Verdicts } from "./verdicts.js";

/** Which records to list. With a `code`, only those that have that error in that `field`, or as a whole. */
export interface RowFilter<Key extends string = string> {
  status?: RowStatus;
  field?: Key;
  code?: string;
}

/** Between the cells of a field that has several columns. */
const BETWEEN_PARTS = " | ";

type Edit = Omit<Change, "record">;

/** One record before a step that can be undone. */
interface Before {
  record: number;
  change: Change | undefined;
  fromServer: Fault[];
}

/** What a person has changed in a file, and how to take it back. It outlives the answers, which may be given anew. */
export class Changes {
  readonly byRecord = new Map<number, Change>();
  readonly history: Before[][] = [];
  /** How many records have an edited cell. */
  edited = 0;

  set(record: number, change: Change | undefined): void {
    this.edited += Number(!!change?.cells) - Number(!!this.byRecord.get(record)?.cells);
    if (change && (change.cells || change.leftOut || change.asShown)) this.byRecord.set(record, change);
    else this.byRecord.delete(record);
  }
}

/** A checked file, as rows to look at and to change. */
export class Rows {
  private readonly headers: Map<string, string | null>;

  constructor(
    private readonly file: HeldFile,
    columns: readonly ColumnMatch[],
    readonly verdicts: Verdicts,
    private readonly changes: Changes,
  ) {
    this.headers = new Map(columns.map(({ field, header }) => [field, header]));
  }

  private headersOf(record: number, field: string): string[] {
    const header = this.headers.get(field);
    if (header == null) throw new RangeError(`The field ${JSON.stringify(field)} has no column.`);
    const own = this.verdicts.headersOf(record, field);
    return own.length > 0 ? own : [header];
  }

  private text(record: number, headers: readonly string[]): string {
    return headers.map((header) => textOf(this.cell(record, header))).join(BETWEEN_PARTS);
  }

  private editOf(record: number, header: string): string | undefined {
    const { cells } = this.changes.byRecord.get(record) ?? {};
    return cells && Object.hasOwn(cells, header) ? cells[header] : undefined;
  }

  /** A cell as it stands: typed where the file types it, unless it was edited. */
  cell(record: number, header: string): unknown {
    return this.editOf(record, header) ?? this.file.cell(record, header);
  }

  errors(record: number, wording: Wording): RowError[] {
    const faults = this.verdicts.faultsOf(record);
    return faults.map((fault) => ({ field: fault.field, code: fault.code, ...wording.cause(causeOfFault(fault)) }));
  }

  /** A record's text, where its cells may not be what the file meant. */
  rawOf(record: number): string | undefined {
    const [records, index] = this.file.locate(record);
    return this.verdicts.isDamaged(record) && !this.changes.byRecord.get(record)?.asShown
      ? records.origin(index).raw
      : undefined;
  }

  view(record: number, wording: Wording): RowView {
    const fields = [...this.headers].flatMap(([field, header]) => (header === null ? [] : [field]));
    const headers = new Map(fields.map((field) => [field, this.headersOf(record, field)]));
    return {
      record,
      line: this.file.line(record),
      status: this.verdicts.statusOf(record),
      cells: Object.fromEntries([...headers].map(([field, own]) => [field, this.text(record, own)])),
      edited: fields.filter((field) => headers.get(field)?.some((it) => this.editOf(record, it) !== undefined)),
      errors: this.errors(record, wording),
      raw: this.rawOf(record),
    };
  }

  list({ status, field, code }: RowFilter): number[] {
    const found: number[] = [];
    const isWanted = (fault: Fault): boolean => fault.code === code && fault.field === field;
    for (let record = 0; record < this.file.length; record++) {
      if (status && this.verdicts.statusOf(record) !== status) continue;
      if (code === undefined || this.verdicts.faultsOf(record).some(isWanted)) found.push(record);
    }
    return found;
  }

  private put(record: number, change: Change | undefined, fromServer: Fault[]): Promise<void> | void {
    this.changes.set(record, change);
    this.verdicts.setFromServer(record, fromServer);
    return this.verdicts.check(record, this.changes.byRecord.get(record));
  }

  /** Changes records as one step of the history. An error from the server goes once its field has been edited. */
  private async step(
    records: readonly number[],
    editOf: (record: number) => Edit | undefined,
    pace: Pace,
    field?: string,
  ) {
    for (const record of records) this.file.locate(record);
    const step: Before[] = [];
    await pace.each(0, records.length, (i) => {
      const record = records[i];
      const edit = editOf(record);
      if (!edit) return;
      const [change, fromServer] = [this.changes.byRecord.get(record), this.verdicts.serverFaults(record)];
      if (step.push({ record, change, fromServer }) === 1) this.changes.history.push(step);
      const standing = fromServer.filter((it) => field === undefined || (it.field ?? field) !== field);
      return this.put(record, { ...change, ...edit, record }, standing);
    });
    await this.verdicts.settle(pace);
  }

  /** Sets a field's text in some records, or in those of them where it is now `from`. */
  write(records: readonly number[], field: string, text: string, pace: Pace, from?: string): Promise<void> {
    const editOf = (record: number): Edit | undefined => {
      const headers = this.headersOf(record, field);
      const now = this.text(record, headers);
      if (now === text || (from !== undefined && now.trim() !== from.trim())) return undefined;
      const parts = text.split(BETWEEN_PARTS);
      parts.push(parts.splice(headers.length - 1).join(BETWEEN_PARTS));
      const cells = new Map(Object.entries(this.changes.byRecord.get(record)?.cells ?? {}));
      for (const [i, header] of headers.entries()) {
        if ((parts[i] ?? "") === textOf(this.file.cell(record, header))) cells.delete(header);
        else cells.set(header, parts[i] ?? "");
      }
      return { cells: cells.size > 0 ? Object.fromEntries(cells) : undefined };
    };
    return this.step(records, editOf, pace, field);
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
