import type { IntakeError } from "../rejection/error.js";
import { counted, quote, quoteList } from "../rejection/wording.js";
import { type Choice, choiceNeeded } from "../source/choice.js";
import type { Want } from "../source/source.js";

/** A list inside a document whose items could be the records: an array of objects, or a repeated element. */
export interface RecordList {
  /** The keys or element names that lead to it, joined by dots. */
  path: string;
  /** The line that it starts on. */
  line: number;
  /** How many items were seen. */
  count: number;
  /** The names of the cells in its first items. */
  keys: string[];
}

const MOST_SHOWN = 8;

/** People write a path as jq, JSONPath or XPath would have it. */
const plainPath = (path: string): string =>
  path
    .replace(/\[\*?\]$/, "")
    .replaceAll("/", ".")
    .replace(/^\$(?=\.|$)/, "")
    .replace(/^\.+/, "");

/** Whether a `records` option names this path. `.` names the document itself, whose path is empty. */
export const namesPath = (records: string, path: string): boolean => plainPath(records) === plainPath(path);

/**
 * The lists that could be the records: with no Table all of them, and with one those that have its columns. A list with
 * over half as many of them as the best one is a rival, since it may be more of the same records without optional fields.
 */
export function fittingLists<List extends RecordList>(
  lists: readonly List[],
  { scoreHeader }: Pick<Want, "scoreHeader">,
): List[] {
  const scores = lists.map(({ keys }) => scoreHeader?.(keys) ?? 1);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return lists.filter((_, i) => 2 * scores[i] > best);
}

function listing(lists: readonly RecordList[]): string {
  const shown = lists.slice(0, MOST_SHOWN).map(({ path, line, count, keys }) => {
    const cells = keys.length > 0 ? ` with ${quoteList(keys, 4)}` : "";
    return `${quote(path)} (line ${line}, ${counted(count, "item")}${cells})`;
  });
  return ` ${shown.join("; ")}${lists.length > MOST_SHOWN ? `; and ${lists.length - MOST_SHOWN} more` : ""}.`;
}

const choiceAmong = (lists: readonly RecordList[]): Choice => ({
  option: "records",
  among: lists.map(({ path, line, keys }) => ({ value: path, label: path, lines: [line, null], headers: keys })),
});

const PICK = "`records`, which a Table takes too";

export function severalLists(source: string, lists: readonly RecordList[]): IntakeError {
  const message = `${source} has several lists that could be the records. Pick one with ${PICK}:${listing(lists)}`;
  return choiceNeeded("several_lists", message, choiceAmong(lists));
}

/** `records` is the path that was named, if one was. `lists` are those that the document has. */
export function recordsNotFound(source: string, lists: readonly RecordList[], records?: string): IntakeError {
  const cause = records === undefined ? "no list with the Table's columns" : `no records at ${quote(records)}`;
  const fix =
    lists.length > 0 ? `If one of these holds them, name it with ${PICK}:${listing(lists)}` : "It has no list.";
  return choiceNeeded("records_not_found", `${source} has ${cause}. ${fix}`, choiceAmong(lists));
}
