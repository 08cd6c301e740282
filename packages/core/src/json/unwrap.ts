import { latin1Text } from "../bytes/bytes.js";
import { uniqueHeaders } from "../detect/header/names.js";
import { IntakeError } from "../rejection/error.js";
import type { Limits } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { fittingLists, severalLists } from "./choose-records.js";
import {
  candidates,
  findingsOf,
  hasFields,
  namedTables,
  type Survey,
  settle,
  warningsOf,
  worthNaming,
} from "./choose-table.js";
import { valueAt } from "./members.js";
import { columnsTooLarge, readColumns } from "./read-columns.js";
import { neverCloses, readValues } from "./read-values.js";
import type { Extent } from "./records.js";
import { COLUMNS, type JsonTable, keyedIn, tablesIn } from "./shapes.js";
import { Splitter, valueEnd } from "./splitter.js";
import { Wrapper } from "./wrapper.js";

/** Walks as much of an object as one record may take. One that goes on past that can only be a wrapper. */
async function surveyOf(
  cursor: TextCursor,
  { recordBytes }: Limits,
  want: Want,
): Promise<Survey & { bytes: Uint8Array; final: boolean }> {
  const wrapper = new Wrapper(want.records);
  for (let size = HEAD_BYTES, done = 0; ; size = Math.min(4 * size, recordBytes + 2)) {
    const { bytes, final } = await cursor.peek(size);
    done += wrapper.split(bytes.subarray(done), final).length;
    const { state, objects } = wrapper;
    if (!final && size <= recordBytes && (state === "open" || state === "closed")) continue;
    const [root] = objects;
    const found = want.records === undefined ? tablesIn(root, bytes, want) : namedTables(wrapper, bytes, want.records);
    // In a large file, a small table of another shape may only come before the real one.
    const shaped = found.filter(({ open }) => state === "closed" || open || want.records !== undefined);
    return { wrapper, shaped, bytes, final };
  }
}

function notJson(name: string, line: number, fault = "the object around the records is not valid JSON"): IntakeError {
  return new IntakeError(
    "invalid_json",
    `${name}:${line}: ${fault}. Look for a lost or spare quote, comma or bracket.`,
  );
}

/** Splits off the items of one table. In a large file, what comes later may still overturn the choice, and fail the run. */
class Unwrapper extends Wrapper {
  protected override keepsItems = true;
  private taken = 0;
  private path: string | undefined;

  constructor(
    private readonly name: string,
    private readonly limits: Limits,
    private readonly want: Want,
    private readonly table: JsonTable | undefined,
  ) {
    super(table?.shape ? table.path : want.records, true);
    this.path = table?.path;
  }

  override split(bytes: Uint8Array, final: boolean): { extents: Extent[]; length: number } {
    const { length } = super.split(bytes, final);
    const { name, state, line, lists } = this;
    this.path ??= candidates({ wrapper: this, shaped: [] }, this.want)[0]?.path;
    const chosen = lists.find(({ path }) => path === this.path);
    const extents = chosen?.items ?? [];
    for (const list of lists) {
      // An item that never closes is a file that was cut short.
      const isBroken = (item: Extent): boolean => item.stop < bytes.length && valueAt(bytes, item) === undefined;
      if (list !== chosen) this.faultLine ??= list.items.find(isBroken)?.line;
      list.items = [];
    }
    if (state === "followed") throw notJson(name, line, "more follows the object");
    if (this.faultLine && !(final && state === "open" && this.faultLine === line)) throw notJson(name, this.faultLine);
    this.taken += extents.length;
    if (final && state === "closed") this.confirm();
    return { extents, length };
  }

  override get unclosed(): boolean {
    return this.state === "open";
  }

  private confirm(): void {
    const { name, want, table, lists, objects } = this;
    if (table?.shape) {
      const keyed = objects.flatMap((it) => keyedIn(it) ?? []);
      const isLike = ({ objects, arrays }: (typeof lists)[number]) =>
        objects > 0 || (arrays > 0 && table.shape === "rows");
      const others = [...lists.filter(isLike), ...keyed].filter(
        ({ path }) => path !== table.path && path !== table.named?.by.path,
      );
      const rivals =
        want.records === undefined && table.open ? fittingLists(others, table.shape === "rows" ? {} : want) : [];
      const twice = lists.filter(({ path }) => path === table.path).slice(1);
      if (rivals.length + twice.length > 0) throw severalLists(name, [table, ...rivals, ...twice]);
      return;
    }
    const plain = lists.filter(({ count, objects }) => count > 0 && objects === 0);
    if (!this.path && want.records === undefined && plain.length > 0 && plain.length === lists.length)
      throw columnsTooLarge(name, this.limits);
    const list = settle(name, { wrapper: this, shaped: [] }, want);
    if (list?.count === this.taken && (list.path === this.path || list.count === 0)) return;
    const whole = { path: ".", line: 1, count: 1, keys: this.topKeys };
    throw severalLists(name, [...worthNaming(this), ...(list ? [] : [whole])]);
  }
}

/** Whether an object that broke before its first list has one of records, and is the only object of its file. */
function isBrokenWrapper(bytes: Uint8Array, start: number): boolean {
  const text = latin1Text(bytes);
  return /:\s*\[\s*[[{]/.test(text) && !/^\s*\{/.test(text.slice(valueEnd(bytes, start).stop));
}

/** Reads a file that starts with an object: the table that it holds, or else the object itself. */
export async function* readObject(cursor: TextCursor, limits: Limits, want: Want): AsyncIterable<Records> {
  const { name } = cursor;
  const survey = await surveyOf(cursor, limits, want);
  const { wrapper, bytes, final } = survey;
  const { state, lists, faultLine } = wrapper;
  const whole = state === "closed";
  const isRecord = state === "followed" || hasFields(survey, want);
  const chosen = whole ? settle(name, survey, want) : isRecord ? undefined : candidates(survey, want)[0];
  // In an object that is still open, the list may come later.
  const wraps = !isRecord && (!!chosen || (state === "open" && lists.length > 0));
  if (state === "broken" && !wraps && !isRecord) {
    const isTable = want.records !== undefined || wrapper.objects[0].arrays > 1;
    if (isTable || isBrokenWrapper(bytes, wrapper.objects[0].start)) throw notJson(name, faultLine ?? 1);
  }
  if (state === "open" && !final && want.records?.endsWith(COLUMNS)) throw columnsTooLarge(name, limits);
  const layout: Layout = {
    source: name,
    format: "json",
    typed: true,
    ...(chosen?.named && { headers: uniqueHeaders(chosen.named.names) }),
    ...(wraps && { records: chosen?.path ?? want.records }),
    findings: chosen || !wraps ? findingsOf(wrapper, chosen) : undefined,
  };
  if (chosen?.shape === "columns" && chosen.object) {
    const strict = new Wrapper(undefined, true);
    strict.split(bytes, true);
    if (strict.faultLine) throw notJson(name, strict.faultLine);
    if (!whole) throw neverCloses(name, strict.line);
    if (!final) throw columnsTooLarge(name, limits);
    return yield* readColumns(cursor, bytes, chosen.object, layout, limits, want);
  }
  let warnings = whole ? warningsOf(wrapper, chosen, want) : [];
  const splitter = wraps ? new Unwrapper(name, limits, want, chosen) : new Splitter();
  for await (const records of readValues(cursor, layout, splitter, limits, want)) {
    yield { ...records, warnings: [...warnings, ...(records.warnings ?? [])] };
    warnings = [];
  }
}
