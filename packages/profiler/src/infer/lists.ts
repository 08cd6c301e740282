// Text whose cells are lists, such as `new, sale`, and not prose, names or addresses, which have commas too.
import { headerWords } from "@intake/core/wording";
import type { ColumnProfile } from "../types.js";

const PLURALS = /^(?:tags|labels|keywords|categories|sizes|colou?rs|roles|genres|languages|skills|ids|images)$/;

const isItem = (item: string): boolean => /^\S+$/.test(item) || (item.length <= 40 && /^\S+(?: \S+){1,2}$/.test(item));

/** The share of the items that stand first in one list and later in another. A part of an address keeps its place. */
function roaming(lists: readonly string[][]): number {
  const firsts = new Set(lists.map(([first]) => first));
  const later = new Set(lists.flatMap(([first, ...rest]) => rest.filter((item) => item !== first)));
  const items = lists.flat();
  return items.filter((item) => firsts.has(item) && later.has(item)).length / items.length;
}

/** Whether most lists begin with an item that another cell has too. In `Lyon, France` and `France`, it is a place of its own. */
function beginAlike(lists: readonly string[][]): boolean {
  const several = lists.filter((items) => items.length > 1);
  const shared = several.filter((items) => lists.some((other) => other !== items && other.includes(items[0])));
  return shared.length * 2 >= several.length;
}

/** How some cells of a column would read as lists, if they seem to be. */
export function listOf(
  cells: readonly string[],
  { type, header, sensitive, whyText }: ColumnProfile,
): ColumnProfile["list"] {
  if ((type !== "text" && type !== "enum") || sensitive) return undefined;
  const distinct = [...new Set(cells.filter(Boolean))];
  const isPlural = PLURALS.test(headerWords(header).at(-1) ?? "");
  for (const separator of ["|", ";", ","]) {
    // Among digits a comma is more often a decimal mark.
    if (separator === "," && !isPlural && (whyText || distinct.some((cell) => /\d,\d/.test(cell)))) continue;
    const lists = distinct.map((cell) =>
      cell
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean),
    );
    const several = lists.filter((items) => items.length > 1).length;
    const areItems = lists.filter((items) => items.every(isItem)).length >= lists.length * 0.9;
    if (several === 0 || several * 5 < lists.length || !areItems || distinct.some((cell) => /^[[{<]/.test(cell)))
      continue;
    const vary = new Set(lists.map((items) => items.length)).size > 1;
    const isBare = separator === "|" && !distinct.some((cell) => cell.includes(" | "));
    if (isPlural || (vary && (isBare || (roaming(lists) >= 1 / 3 && beginAlike(lists)))))
      return { separator, items: lists.flat().every((item) => /^(?:0|[1-9]\d{0,8})$/.test(item)) ? "integer" : "text" };
  }
  return undefined;
}
