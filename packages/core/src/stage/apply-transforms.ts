import { isPlainObject } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import type { Rejection } from "../rejection/rejection.js";
import { recordOf } from "../source/listed-records.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { thrownProblem } from "../table/problems.js";
import { renameAll, type Transform } from "./transforms.js";

/** The headers after those transforms that only rename and drop. Null marks a dropped one. */
export function transformedHeaders(headers: readonly string[], transforms: readonly Transform[]): (string | null)[] {
  return headers.map((header) =>
    transforms.reduce<string | null>((name, it) => (name !== null && it.header ? it.header(name) : name), header),
  );
}

/** Shows one file's records as its transforms leave them. Origins stay those of the file. */
export class TransformedFile {
  readonly layout: Layout;
  /** Each remaining column's place in the file, where only headers change. */
  private readonly columns: number[] | undefined;

  constructor(
    readonly original: Layout,
    private readonly transforms: readonly Transform[],
  ) {
    this.layout = transforms.length === 0 ? original : { ...original, headers: undefined };
    if (!original.headers || transforms.length === 0) return;
    let headers = original.headers;
    let columns = [...headers.keys()];
    for (const { header } of transforms) {
      if (!header) return;
      const names = this.located(() => renameAll(headers, header));
      columns = columns.filter((_, i) => names[i] !== null);
      headers = names.filter((name) => name !== null);
    }
    this.layout.headers = headers;
    this.columns = columns;
  }

  private located<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof IntakeError
        ? new IntakeError(error.code, `${this.original.source}: ${error.message}`)
        : error;
    }
  }

  view(records: Records): Records {
    const { layout, columns, transforms } = this;
    if (transforms.length === 0) return records;
    if (columns) {
      const { address, spans } = records;
      const cell = (record: number, column: number): unknown => records.cell(record, columns[column]);
      const object = (record: number): RawRecord =>
        recordOf(
          layout.headers ?? [],
          columns.map((_, column) => cell(record, column)),
        );
      return {
        ...records,
        layout,
        cell,
        object,
        spans: spans && { ...spans, columns },
        address: address && ((record, column) => address(record, columns[column])),
      };
    }

    const damaged = new Map<number, Rejection>(records.damaged.map((rejection) => [rejection.record, rejection]));
    const objects = Array.from({ length: records.length }, (_, record): RawRecord => {
      // A merged record goes on too, because the Table may yet excuse it.
      if (damaged.has(record) && damaged.get(record)?.errors[0].code !== "merged_records") return {};
      try {
        const own = records.object(record);
        return transforms.reduce(checkedCall, records.spans ? own : structuredClone(own));
      } catch (thrown) {
        const problem =
          thrown instanceof IntakeError ? { code: thrown.code, message: thrown.message } : thrownProblem(thrown);
        damaged.set(record, { record, stage: "transform", errors: [problem] });
        return {};
      }
    });
    const sorted = [...damaged.values()].sort((a, b) => a.record - b.record);
    return {
      ...records,
      layout,
      damaged: sorted,
      object: (record) => objects[record],
      spans: undefined,
      address: undefined,
    };
  }
}

function checkedCall(record: RawRecord, transform: Transform): RawRecord {
  const result: unknown = transform(record);
  if (result instanceof Promise) result.catch(() => {});
  if (!isPlainObject(result) || result instanceof Promise)
    throw new Error("A transform must return the new record, and cannot be async.");
  return result;
}
