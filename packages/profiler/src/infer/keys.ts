import { styleHeader } from "@intake/core/wording";
import type { KeyStyle } from "../types.js";

const LONGEST_KEY = 60;

function keyOf(header: string, style: KeyStyle, column: number): string {
  if (style === "original") return header === "__proto__" ? "_proto_" : header || `column${column + 1}`;
  const spelt = header.replaceAll("%", " percent ").replace(/^#$/, "number");
  const key = [...styleHeader(spelt, style)].slice(0, LONGEST_KEY).join("");
  if (!/[\p{L}\p{N}]/u.test(key)) return `column${column + 1}`;
  return /^\p{N}/u.test(key) ? `_${key}` : key;
}

/** Whether JavaScript would move a key to the front of its object, and so reorder the columns. */
const isIndex = (key: string): boolean => /^(?:0|[1-9]\d{0,9})$/.test(key);

/**
 * A key for each header, unique among themselves and the keys that are `taken`. `ordered` is false for JSON, where a
 * key such as `2025` may stay as it is, since the keys have no order to keep.
 */
export function keysOf(
  headers: readonly string[],
  style: KeyStyle = "camel",
  taken: Iterable<string> = [],
  ordered = true,
): string[] {
  const wanted = headers.map((header, column) => keyOf(header, style, column));
  const used = new Set(taken);
  const reserved = new Set(wanted);
  const suffixes = new Map<string, number>();
  return wanted.map((plain) => {
    const stem = ordered && isIndex(plain) ? `_${plain}` : plain;
    let key = stem;
    // A numbered key must not take the place of one that a later header has by right.
    while (used.has(key) || (key !== plain && reserved.has(key))) {
      const suffix = (suffixes.get(stem) ?? 1) + 1;
      suffixes.set(stem, suffix);
      key = `${stem}${style === "camel" && !/\d$/.test(stem) ? "" : "_"}${suffix}`;
    }
    used.add(key);
    return key;
  });
}
