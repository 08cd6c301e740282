// Which part of a JSON object holds the records, if it is not one record itself.

import type { Problem } from "../rejection/rejection.js";
import { counted, quote, quoteList } from "../rejection/wording.js";
import type { Doubt, Findings } from "../source/findings.js";
import type { Want } from "../source/source.js";
import { fittingLists, namesPath, recordsNotFound, severalLists } from "./choose-records.js";
import { asColumns, COLUMNS, columnsOf, hasEvenLists, type JsonTable, rowsIn } from "./shapes.js";
import { type JsonList, pathBelow, type Wrapper } from "./wrapper.js";

/** What a walk has found. `shaped` are its tables that are no array of objects. */
export interface Survey {
  wrapper: Wrapper;
  shaped: JsonTable[];
}

export const worthNaming = ({ lists }: Wrapper): JsonList[] => lists.filter((it) => it.objects > 0 || it.count === 0);

const scoreOf = (keys: string[], { scoreHeader }: Want): number => scoreHeader?.(keys) ?? 0;

/** The tables of other shapes at the path that `records` names. */
export function namedTables({ lists, objects }: Wrapper, bytes: Uint8Array, records: string): JsonTable[] {
  const columns = objects.filter((it) => namesPath(records, pathBelow(it.path, COLUMNS)) && columnsOf(it).length > 0);
  const rows = lists
    .filter(({ path }) => namesPath(records, path))
    .flatMap((list) => {
      const parent = objects.find(({ values }) => values.includes(list));
      return (parent && rowsIn(list, parent, bytes)) || [];
    });
  return [...columns.map(asColumns), ...rows].map((table) => ({ ...table, doubtful: false }));
}

/** Whether an array of objects is only a part of a table: a value in one of its records, a column, or its names. */
function isPartOf({ object, named, shape, doubtful }: JsonTable, list: JsonList): boolean {
  if (!object) return named?.by === list;
  return (shape === "columns" || !doubtful) && list.path.startsWith(pathBelow(object.path, ""));
}

/**
 * Whether a run may take a table that nobody has pinned. An API's errors by field, or its `data` and `meta`, have a
 * Table's keys too. So a doubtful table must have several records, and a keyed one must be the whole file or asked for.
 */
function isPlainlyTable({ object, doubtful, shape, count }: JsonTable, want: Want): boolean {
  if (!object || !doubtful) return true;
  const isWhole = object.path === "";
  if (shape === "columns") return count >= (isWhole ? 2 : 3);
  return scoreOf(["_key"], want) > 0 || (isWhole && count >= (object.keys.every((key) => /\d/.test(key)) ? 2 : 3));
}

/** The tables that may hold the records, as far as the walk has come. With no Table, an array of objects comes first. */
export function candidates({ wrapper: { lists }, shaped }: Survey, want: Want): JsonTable[] {
  const { records } = want;
  if (records !== undefined) return shaped.length > 0 ? shaped : lists.filter(({ path }) => namesPath(records, path));
  const fitting = fittingLists(shaped, want).filter((table) => !want.scoreHeader || isPlainlyTable(table, want));
  const arrays = lists.filter((list) => list.objects > 0 && !fitting.some((table) => isPartOf(table, list)));
  const found = fittingLists<JsonTable>([...arrays, ...fitting], want);
  if (!want.scoreHeader && arrays.length > 0) return arrays;
  // An empty list may be tonight's records, and the table beside it only their links or counts.
  if (want.scoreHeader && found.length === 1 && found[0].object)
    return [...found, ...lists.filter((list) => list.count === 0 && !isPartOf(found[0], list))];
  // Rows that have no names can only be tried by place.
  return found.length > 0 || arrays.length > 0 ? found : shaped.filter(({ keys }) => keys.length === 0);
}

/** Whether the object has a field of the Table, and is no table that has more of them. */
export function hasFields({ wrapper, shaped }: Survey, want: Want): boolean {
  const score = want.records === undefined ? scoreOf(wrapper.topKeys, want) : 0;
  const [own] = shaped.filter(({ object }) => object === wrapper.objects[0]);
  return score > 0 && own?.shape !== "columns" && (!own || !!own.doubtful || scoreOf(own.keys, want) <= score);
}

/** The records in an object that was walked to its end. Undefined where the object is itself the record. */
export function settle(name: string, survey: Survey, want: Want): JsonTable | undefined {
  if (hasFields(survey, want)) return undefined;
  const found = candidates(survey, want);
  if (found.length > 1) throw severalLists(name, [...new Set([...found, ...survey.shaped])]);
  if (found.length === 1) return found[0];
  const lists = worthNaming(survey.wrapper);
  if (want.records !== undefined || survey.shaped.length > 0 || lists.some((it) => it.objects > 0))
    throw recordsNotFound(name, [...survey.shaped, ...lists], want.records);
  // With no Table, `{"id": 1, "tags": []}` is a record. With one that has neither key, it is an empty reply.
  return want.scoreHeader ? lists[0] : undefined;
}

const AS_ONE = "If the whole object is one record, draft again with intake infer --records .";

/** The keys that hold no part of a table. */
function keysBeside({ objects }: Wrapper, { path, object, named, shape, keys }: JsonTable): string[] {
  const leadsThere = (step: string): boolean => `${path}.`.startsWith(pathBelow(step, ""));
  const isTaken = (key: string): boolean => shape === "keyed" || keys.includes(key);
  return objects
    .filter((parent) => leadsThere(parent.path))
    .flatMap((parent) =>
      parent.keys.filter((key) => parent !== object || !isTaken(key)).map((key) => pathBelow(parent.path, key)),
    )
    .filter((key) => !leadsThere(key) && key !== named?.by.path);
}

function whatRecordsAre({ path, object, shape }: JsonTable): string {
  const owner = object?.path ? quote(object.path) : "the object";
  if (shape === "keyed") return `each key of ${owner} is taken for a record, and is kept in the column "_key".`;
  return shape === "columns"
    ? `each key of ${owner} is taken for a column.`
    : `the records are the items of ${quote(path)}.`;
}

/** What a draft should pin and ask, for the table that was chosen or, with none, for an object that is one record. */
export function findingsOf(wrapper: Wrapper, table: JsonTable | undefined): Findings | undefined {
  const doubt = (code: string, text: string, line = 1): Doubt[] => [{ code, text, lines: [line, line], answers: [] }];
  if (!table) {
    const text = `the whole object is one record. If its lists are the columns of a table, draft again with intake infer --records '${COLUMNS}'`;
    return wrapper.state === "closed" && hasEvenLists(wrapper.objects[0])
      ? { doubts: doubt("doubtful_shape", text) }
      : undefined;
  }
  const beside = keysBeside(wrapper, table);
  const what = whatRecordsAre(table);
  const leftOut = `${what} What lies beside them is left out: ${quoteList(beside, 20)}. ${AS_ONE}`;
  const ofShape = table.doubtful ? doubt("doubtful_shape", `${what} ${AS_ONE}`, table.line) : [];
  return {
    pins: { records: table.path },
    doubts: beside.length > 0 ? doubt("keys_left_out", leftOut, table.line) : ofShape,
  };
}

/** Where a choice that nobody pinned may well be wrong. */
export function warningsOf(
  wrapper: Wrapper,
  chosen: JsonTable | undefined,
  want: Want,
): (Problem & { line: number })[] {
  if (want.records !== undefined) return [];
  if (chosen?.count === 0 && !chosen.shape) {
    const message = `${quote(chosen.path)} is empty, and was taken for the list of records. If that is right, set records in the Table.`;
    return [{ code: "records_assumed", line: chosen.line, message }];
  }
  const better = !chosen && wrapper.lists.find(({ keys }) => scoreOf(keys, want) > scoreOf(wrapper.topKeys, want));
  if (!better) return [];
  const message = `The whole object was read as one record, since it has a field of the Table. To read the ${counted(better.count, "item")} of ${quote(better.path)}, name that path with \`records\`, which a Table takes too.`;
  return [{ code: "records_assumed", line: better.line, message }];
}
