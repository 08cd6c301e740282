import { isPlainObject } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import type { Rejection } from "../rejection/rejection.js";
import { recordOf } from "../source/listed-records.js";
import type { Layout, RawRecord, Records } from "../source/source.js";
import { thrownProblem } from "../table/problems.js";
import { refuseNearMisses, renameAll, type Transform } from "./transforms.js";
import { isThenable } from "./waiting.js";

/** The headers after those transforms that only rename and drop. Null marks a dropped one. */
export function transformedHeaders(headers: readonly string[], transforms: readonly Transform[]): (string | null)[] {
  return headers.map((header) =>
    transforms.reduce<string | null>((name, it) => (name !== null && it.header ? it.header(name) : name), header),
  );
}

/** A function of the user's own may do anything, so only its results tell what the columns are. */
export const isOpaque = (transform: Transform): boolean => transform.definition === undefined;

/** The columns that a file has after its transforms, and the place of each in the file. */
function columnsAfter({ headers, source }: Layout, transforms: readonly Transform[]) {
  if (!headers) return undefined;
  let places = [...headers.keys()];
  try {
    for (const transform of transforms) {
      if (isOpaque(transform)) return undefined;
      refuseNearMisses(headers, transform.names ?? []);
      const names = renameAll(headers, transform.header ?? String);
      places = places.filter((_, i) => names[i] !== null);
      headers = names.filter((name) => name !== null);
    }
  } catch (error) {
    throw error instanceof IntakeError ? new IntakeError(error.code, `${source}: ${error.message}`) : error;
  }
  return { headers, places };
}

/** Shows one file's records as its transforms leave them. Origins stay those of the file. */
export class TransformedFile {
  readonly layout: Layout;
  private readonly places: number[] | undefined;

  constructor(
    readonly original: Layout,
    private readonly transforms: readonly Transform[],
  ) {
    const columns = columnsAfter(original, transforms);
    this.layout = transforms.length === 0 ? original : { ...original, headers: columns?.headers };
    this.places = columns?.places;
  }

  view(records: Records): Records {
    const { places, transforms } = this;
    if (transforms.length === 0) return records;
    const { address } = records;
    const moved: Records = {
      ...records,
      layout: this.layout,
      address: places && address && ((record, column) => address(record, places[column])),
    };
    const onlyHeaders = places && transforms.every(({ header }) => header);
    return { ...moved, ...(onlyHeaders ? this.rearranged(records, places) : this.rewritten(records)) };
  }

  /** Where only headers change, no record is touched and the fast lane stays open. */
  private rearranged(records: Records, places: number[]): Partial<Records> {
    const { headers = [] } = this.layout;
    const cell = (record: number, column: number): unknown => records.cell(record, places[column]);
    const cells = (record: number): unknown[] => places.map((place) => records.cell(record, place));
    return {
      cell,
      object: (record) => recordOf(headers, cells(record)),
      spans: records.spans && { ...records.spans, columns: places },
    };
  }

  private rewritten(records: Records): Partial<Records> {
    const { transforms } = this;
    const { headers = [] } = this.layout;
    const needsCopy = !records.spans && transforms.some(isOpaque);
    const damaged = new Map<number, Rejection>(records.damaged.map((rejection) => [rejection.record, rejection]));
    const objects = Array.from({ length: records.length }, (_, record): RawRecord => {
      // A merged record goes on too, because the Table may yet excuse it.
      if (damaged.has(record) && damaged.get(record)?.errors[0].code !== "merged_records") return {};
      try {
        const cells = records.object(record);
        return transforms.reduce(checkedCall, needsCopy ? structuredClone(cells) : cells);
      } catch (thrown) {
        damaged.set(record, { record, stage: "transform", errors: [thrownProblem(thrown)] });
        return {};
      }
    });
    return {
      damaged: [...damaged.values()].sort((a, b) => a.record - b.record),
      cell: (record, column) => objects[record][headers[column]] ?? undefined,
      object: (record) => objects[record],
      spans: undefined,
    };
  }
}

function checkedCall(record: RawRecord, transform: Transform): RawRecord {
  const result: unknown = transform(record);
  if (isThenable(result)) result.then(undefined, () => {});
  if (!isPlainObject(result) || isThenable(result))
    throw new Error("A transform must return the new record, and cannot be async.");
  return result;
}
