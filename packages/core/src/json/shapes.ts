// The tables in a JSON object that are no array of objects: keyed records, a list for each column, and lists of lists.
import { readDate } from "../cell/date.js";
import { isPlainObject } from "../cell/parse-json.js";
import type { Layout, Want } from "../source/source.js";
import type { RecordList } from "./choose-records.js";
import { SAMPLED_ITEMS, sampleAt } from "./members.js";
import { areNames } from "./rows.js";
import { isList, isObject, type JsonList, type JsonObject, KEYED, pathBelow } from "./wrapper.js";

/** The last step of a path to records that each take one item from every list of an object. */
export const COLUMNS = "*[i]";

/** Records in a document, and how they are laid out there. */
export interface JsonTable extends RecordList {
  shape?: "keyed" | "columns" | "rows";
  /** The object that is keyed, or that holds the columns. */
  object?: JsonObject;
  /** The list beside some rows that names their cells, and those names. */
  named?: { by: JsonList; names: string[] };
  /** It could as well be one record, or a part of one. */
  doubtful?: boolean;
  /** The walk has not come to its end. */
  open?: boolean;
}

const isId = (key: string): boolean => /^\d+$|^[\da-f-]{16,}$/i.test(key) || !!readDate(key);
/** So many keys are no fields of one record: the first number where each has a digit, and the second in any case. */
const MANY_KEYS = { coded: 5, worded: 20 };
/** A record may well have two lists of one length, but seldom of more items than this. */
const FEW_ITEMS = 3;

/** Whether nearly all of some objects consist mostly of the keys that most of them have. */
function areAlike(records: readonly JsonObject[]): boolean {
  const uses = new Map<string, number>();
  for (const key of records.flatMap(({ keys }) => keys)) uses.set(key, (uses.get(key) ?? 0) + 1);
  const isUsual = (key: string): boolean => 2 * (uses.get(key) ?? 0) > records.length;
  const fitting = records.filter(({ keys }) => keys.length > 0 && 2 * keys.filter(isUsual).length >= keys.length);
  return records.length > 1 && fitting.length >= records.length * 0.8;
}

/** An object whose values are the records. */
export function keyedIn(object: JsonObject): JsonTable | undefined {
  const { path, line, count, objects, keys, values, closed } = object;
  const records = values.filter(isObject).slice(0, SAMPLED_ITEMS);
  const byId = keys.every(isId);
  if (records.length === 0 || objects < count * (byId ? 0.5 : 0.8) || !(byId || areAlike(records))) return undefined;
  const many = count >= MANY_KEYS[keys.every((key) => /\d/.test(key)) ? "coded" : "worded"];
  const cells = [...new Set(records.flatMap((record) => record.keys))];
  const table = { path: pathBelow(path, KEYED), line, count, keys: cells, object, open: !closed };
  return { ...table, shape: "keyed", doubtful: !byId && !many };
}

/** An object's columns: its arrays or, as pandas writes them, objects that are keyed by each record's number. */
export function columnsOf({ keys, values }: JsonObject): [header: string, column: JsonList | JsonObject][] {
  const isColumn = values.some(isList) ? isList : isObject;
  return values.flatMap((value, i) => (value && isColumn(value) ? [[keys[i], value]] : []));
}

export function asColumns(object: JsonObject): JsonTable {
  const columns = columnsOf(object);
  const count = columns[0]?.[1].count ?? 0;
  const keys = columns.map(([header]) => header);
  const isMixed = columns.some(([, { objects, arrays }]) => objects + arrays > 0);
  const doubtful = count <= FEW_ITEMS || keys.length === 1 || isMixed;
  return { path: pathBelow(object.path, COLUMNS), line: object.line, count, keys, object, shape: "columns", doubtful };
}

/** Whether an object has several lists, all of one length. */
export function hasEvenLists(object: JsonObject): boolean {
  const lists = object.values.filter(isList);
  return lists.length > 1 && lists.every(({ count }) => count > 1 && count === lists[0].count);
}

/** Whether the Table refuses an object as one record, and takes what its columns hold. */
function takesColumns(object: JsonObject, bytes: Uint8Array, want: Want): boolean {
  const columns = columnsOf(object);
  const headers = columns.map(([header]) => header);
  const score = want.scoreHeader?.(headers) ?? 0;
  if (score === 0 || score < (want.scoreHeader?.(object.keys) ?? 0)) return false;
  const samples = columns.map(([, column]) => sampleAt(bytes, column));
  const wholes = columns.map(([, column], i) =>
    isList(column) ? samples[i] : Object.fromEntries(samples[i].map((value, n) => [column.keys[n], value])),
  );
  const layout: Layout = { source: "", format: "json", typed: true, headers };
  const takes = (cells: unknown[]): boolean => !!want.accepts?.(cells as string[], layout);
  if (takes(wholes)) return false;
  return samples.some(({ length }) => length === 0) || samples[0].some((_, i) => takes(samples.map((it) => it[i])));
}

/** With no Table: whether an object holds nothing but columns. */
function looksLikeColumns(object: JsonObject, isWhole: boolean): boolean {
  const { count, arrays, objects, keys, values } = object;
  if (objects === count) {
    const isNumbered = (value: JsonObject): boolean => value.count > 0 && value.keys.every((key, i) => key === `${i}`);
    return count > 0 && !keys.every(isId) && values.every((value) => isObject(value) && isNumbered(value));
  }
  const lists = values.filter(isList);
  const plain = lists.filter((list) => list.objects + list.arrays === 0);
  if (arrays < count || lists.every((list) => list.count === 0)) return false;
  // Uneven lists count too, so that they fail the run and do not load as one record.
  if (isWhole && plain.length === count) return true;
  return hasEvenLists(object) && lists[0].count >= FEW_ITEMS && 2 * plain.length >= count;
}

const NAMES_KEY = /^(?:col(?:umn)?s|column_?(?:names|headers)|fields|headers?)$/i;

/** The list beside some rows that names each of their cells, as in `{"columns": [...], "data": [[...]]}`. */
function namesBeside({ keys, values }: JsonObject, bytes: Uint8Array, width: number): JsonTable["named"] {
  const by = values.find(
    (value, i) => NAMES_KEY.test(keys[i]) && isList(value) && value.closed && value.count >= width,
  );
  if (!isList(by)) return undefined;
  const names = sampleAt(bytes, by, by.count).map((it) => (isPlainObject(it) ? (it.name ?? it.id ?? it.label) : it));
  return names.every((name) => typeof name === "string" || typeof name === "number")
    ? { by, names: names.map(String) }
    : undefined;
}

/** A list whose items are lists. */
export function rowsIn(list: JsonList, parent: JsonObject | undefined, bytes: Uint8Array): JsonTable | undefined {
  const { path, line, count, arrays, closed } = list;
  if (2 * arrays <= count && count > 0) return undefined;
  const [first = []] = sampleAt(bytes, list, 1);
  if (!Array.isArray(first)) return undefined;
  const found = parent && namesBeside(parent, bytes, first.length);
  const named = found?.by === list ? undefined : found;
  if (count === 0 && !named) return undefined;
  const keys = named?.names ?? (areNames(first) ? first.map(String) : []);
  const doubtful = !named && (count < (keys.length > 0 ? 2 : FEW_ITEMS) || first.some(Array.isArray));
  return { path, line, count, keys, named, shape: "rows", doubtful, open: !closed };
}

/** The outermost tables of these shapes in an object. `isWhole` says that the file holds nothing beside it. */
export function tablesIn(object: JsonObject, bytes: Uint8Array, want: Want, isWhole = true): JsonTable[] {
  const hasTable = !!want.scoreHeader;
  const rows = object.values.flatMap((value) => (isList(value) && rowsIn(value, object, bytes)) || []);
  const isNamed = rows.some(({ named }) => named);
  if (object.closed && (hasTable ? takesColumns(object, bytes, want) : !isNamed && looksLikeColumns(object, isWhole)))
    return [asColumns(object)];
  const keyed = keyedIn(object);
  // With no Table to ask, a doubtful table does not push out what lies beside it.
  if (keyed && (hasTable ? want.scoreHeader?.(keyed.keys) : isWhole || !keyed.doubtful)) return [keyed];
  const inner = object.values.filter(isObject);
  return [
    ...rows.filter(({ doubtful }) => !doubtful || (isWhole && object.count === 1)),
    ...inner.flatMap((it) => tablesIn(it, bytes, want, isWhole && object.count === 1)),
  ];
}
