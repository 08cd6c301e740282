import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import { counted, quote, quoteList } from "../rejection/wording.js";
import type { Findings } from "../source/findings.js";
import type { Limits } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { fittingLists, namesPath, recordsNotFound, severalLists } from "./choose-records.js";
import { readValues } from "./read-values.js";
import type { Extent } from "./records.js";
import { Splitter } from "./splitter.js";
import { type JsonList, Wrapper } from "./wrapper.js";

type Warning = Problem & { line: number };

/** Walks as much of an object as one record may take. One that goes on past that can only be a wrapper. */
async function survey(cursor: TextCursor, { recordBytes }: Limits, records: string | undefined): Promise<Wrapper> {
  const wrapper = new Wrapper(records);
  for (let size = HEAD_BYTES, done = 0; ; size = Math.min(4 * size, recordBytes + 2)) {
    const { bytes, final } = await cursor.peek(size);
    done += wrapper.split(bytes.subarray(done), final).length;
    if (final || size > recordBytes || wrapper.state === "followed" || wrapper.state === "broken") return wrapper;
  }
}

const worthNaming = ({ lists }: Wrapper): JsonList[] => lists.filter((it) => it.hasObjects || it.count === 0);

/** The lists that may hold the records, as far as the walk has come. */
function candidates({ lists }: Wrapper, want: Want): JsonList[] {
  const { records } = want;
  if (records !== undefined) return lists.filter(({ path }) => namesPath(records, path));
  const ofObjects = lists.filter((it) => it.hasObjects);
  return fittingLists(ofObjects, want);
}

const hasFields = (wrapper: Wrapper, want: Want): boolean =>
  want.records === undefined && !!want.scoreHeader?.(wrapper.topKeys);

/** The list of records in an object that was walked to its end. Undefined where the object is itself the record. */
function settle(name: string, wrapper: Wrapper, want: Want): JsonList | undefined {
  if (hasFields(wrapper, want)) return undefined;
  const found = candidates(wrapper, want);
  if (found.length > 1) throw severalLists(name, found);
  if (found.length === 1) return found[0];
  const lists = worthNaming(wrapper);
  if (want.records !== undefined || lists.some((it) => it.hasObjects)) throw recordsNotFound(name, lists, want.records);
  // With no Table, `{"id": 1, "tags": []}` is a record. With one that has neither key, it is an empty reply.
  return want.scoreHeader ? lists[0] : undefined;
}

function findingsOf({ keys }: Wrapper, { path, line }: JsonList): Findings {
  const leadsThere = (step: string): boolean => `${path}.`.startsWith(`${step}.`);
  const beside = [...keys]
    .filter(([parent]) => parent === "" || leadsThere(parent))
    .flatMap(([parent, names]) => [...names].map((key) => (parent ? `${parent}.${key}` : key)))
    .filter((key) => !leadsThere(key));
  const doubt = {
    code: "keys_left_out",
    text: `the records are the items of ${quote(path)}. What lies beside them is left out: ${quoteList(beside, 20)}. If the whole object is one record, draft again with intake infer --records .`,
    lines: [line, line] as const,
    answers: [],
  };
  return { pins: { records: path }, doubts: beside.length > 0 ? [doubt] : [] };
}

/** Where a choice that nobody pinned may well be wrong. */
function warningsOf(wrapper: Wrapper, chosen: JsonList | undefined, want: Want): Warning[] {
  const score = (keys: string[]): number => want.scoreHeader?.(keys) ?? 0;
  if (want.records !== undefined) return [];
  if (chosen?.count === 0) {
    const message = `${quote(chosen.path)} is empty, and was taken for the list of records. If that is right, set records in the Table.`;
    return [{ code: "records_assumed", line: chosen.line, message }];
  }
  const better = !chosen && wrapper.lists.find(({ keys }) => score(keys) > score(wrapper.topKeys));
  if (!better) return [];
  const message = `The whole object was read as one record, since it has a field of the Table. To read the ${counted(better.count, "item")} of ${quote(better.path)}, name that path with \`records\`, which a Table takes too.`;
  return [{ code: "records_assumed", line: better.line, message }];
}

/** Splits off the items of one list. In a large file, what comes later may still overturn the choice, and fail the run. */
class Unwrapper extends Wrapper {
  protected override keepsItems = true;
  private taken = 0;

  constructor(
    private readonly name: string,
    private readonly want: Want,
    private chosen: string | undefined,
  ) {
    super(want.records);
  }

  override split(bytes: Uint8Array, final: boolean): { extents: Extent[]; length: number } {
    const { length } = super.split(bytes, final);
    const { name, state, line } = this;
    if (state === "broken" || state === "followed") {
      const fault = state === "broken" ? "the object around the records is not valid JSON" : "more follows the object";
      throw new IntakeError("invalid_json", `${name}:${line}: ${fault}. Look for a lost or spare quote or bracket.`);
    }
    this.chosen ??= candidates(this, this.want)[0]?.path;
    const extents = this.lists.find(({ path }) => path === this.chosen)?.items ?? [];
    this.taken += extents.length;
    for (const list of this.lists) list.items = [];
    if (final && state === "closed") this.confirm();
    return { extents, length };
  }

  override get unclosed(): boolean {
    return this.state === "open";
  }

  private confirm(): void {
    const list = settle(this.name, this, this.want);
    if (list?.count === this.taken && (list.path === this.chosen || list.count === 0)) return;
    const whole = { path: ".", line: 1, count: 1, keys: this.topKeys };
    throw severalLists(this.name, [...worthNaming(this), ...(list ? [] : [whole])]);
  }
}

/** Reads a file that starts with an object: the items of the list that it wraps, or else the object itself. */
export async function* readObject(cursor: TextCursor, limits: Limits, want: Want): AsyncIterable<Records> {
  const { name } = cursor;
  const wrapper = await survey(cursor, limits, want.records);
  const { state } = wrapper;
  const whole = state === "closed";
  const chosen = whole ? settle(name, wrapper, want) : candidates(wrapper, want)[0];
  // In an object that is still open, the list may come later.
  const hasList = !!chosen || (state === "open" && wrapper.lists.length > 0);
  const wraps = hasList && state !== "followed" && !hasFields(wrapper, want);
  const layout: Layout = {
    source: name,
    format: "json",
    typed: true,
    ...(wraps && { records: chosen?.path ?? want.records, findings: chosen && findingsOf(wrapper, chosen) }),
  };
  let warnings = whole ? warningsOf(wrapper, chosen, want) : [];
  const splitter = wraps ? new Unwrapper(name, want, chosen?.path) : new Splitter();
  for await (const records of readValues(cursor, layout, splitter, limits, want)) {
    yield { ...records, warnings };
    warnings = [];
  }
}
