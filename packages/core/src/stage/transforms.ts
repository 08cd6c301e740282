import { setOwn } from "../cell/parse-json.js";
import { IntakeError } from "../rejection/error.js";
import { quote, quoteList } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import { headerWords } from "../table/header-words.js";
import { invalidOption } from "./stage.js";

/** Changes a record before validation. It gets a copy, so the quarantine always has the record as it was read. */
export type Transform = ((record: RawRecord) => RawRecord) & {
  /** @internal Present where it only renames and drops columns, which can be done once for a whole file. */
  header?(name: string): string | null;
  /** @internal The columns that it names. */
  names?: readonly string[];
  /** @internal Present on the ready transforms, which change no header but through `header`, and never their input. */
  definition?: unknown;
};

/** Each header's new name, or null where it is dropped. Two headers that get one name are an error. */
export function renameAll(headers: readonly string[], rename: (name: string) => string | null): (string | null)[] {
  const owners = new Map<string, string>();
  return headers.map((header) => {
    const name = rename(header);
    if (name === null) return null;
    if (owners.has(name)) {
      throw new IntakeError(
        "name_collision",
        `The columns ${quote(owners.get(name))} and ${quote(header)} would both be called ${quote(name)}. Rename or drop one first.`,
      );
    }
    owners.set(name, header);
    return name;
  });
}

function headerTransform(definition: unknown, names: string[], header: (name: string) => string | null): Transform {
  // Records mostly have the keys of the one before, so their new names are worked out once.
  let last: { keys: string[]; renamed: (string | null)[] } = { keys: [], renamed: [] };
  const transform = (record: RawRecord): RawRecord => {
    const keys = Object.keys(record);
    if (keys.length !== last.keys.length || keys.some((key, i) => key !== last.keys[i]))
      last = { keys, renamed: renameAll(keys, header) };
    const changed: RawRecord = {};
    for (const [i, name] of last.renamed.entries()) if (name !== null) setOwn(changed, name, record[keys[i]]);
    return changed;
  };
  return Object.assign(transform, { header, names, definition });
}

/**
 * A file may lack a column that a transform names. But `drop("ssn")` on a file with `SSN` is a mistake, which would
 * otherwise pass the column on without a word.
 */
export function refuseNearMisses(headers: readonly string[], names: readonly string[]): void {
  const [present, named] = [new Set(headers), new Set(names)];
  const simplify = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, "");
  const others = new Map(headers.filter((header) => !named.has(header)).map((header) => [simplify(header), header]));
  for (const name of names) {
    if (present.has(name) || !others.has(simplify(name))) continue;
    throw new IntakeError(
      "misspelt_column",
      `A transform names the column ${quote(name)}, which at that point is called ${quote(others.get(simplify(name)))}. Use that name.`,
    );
  }
}

const STYLES = {
  snake: (header: string): string => headerWords(header).join("_"),
  kebab: (header: string): string => headerWords(header).join("-"),
  camel: (header: string): string =>
    headerWords(header)
      .map((word, i) => (i === 0 ? word : word.replace(/^./u, (first) => first.toUpperCase())))
      .join(""),
  lower: (header: string): string => header.toLowerCase(),
  upper: (header: string): string => header.toUpperCase(),
};

/** A way to write a header. */
export type HeaderStyle = keyof typeof STYLES;

/** A header in another style. One with no letters or digits stays as it is. */
export function styleHeader(header: string, style: HeaderStyle): string {
  return STYLES[style](header) || header;
}

/** Rewrites every header: `Order ID` becomes `order_id`, `orderId`, `order-id`, `order id` or `ORDER ID`. */
export function normalizeHeaders(style: HeaderStyle): Transform {
  if (!Object.hasOwn(STYLES, style))
    throw invalidOption(`${quote(style)} is not a style of header. Use one of ${quoteList(Object.keys(STYLES))}.`);
  return headerTransform(style, [], (header) => styleHeader(header, style));
}

/** Renames columns, given as `{ old: "new" }`. */
export function rename(names: Readonly<Record<string, string>>): Transform {
  return headerTransform(names, Object.keys(names), (header) =>
    Object.hasOwn(names, header) ? names[header] : header,
  );
}

const setOf = (headers: (string | readonly string[])[]): Set<string> => new Set(headers.flat());

/** Drops every column but these. */
export function keep(...headers: (string | readonly string[])[]): Transform {
  const kept = setOf(headers);
  return headerTransform({ kept }, [...kept], (header) => (kept.has(header) ? header : null));
}

/** Drops these columns. */
export function drop(...headers: (string | readonly string[])[]): Transform {
  const dropped = setOf(headers);
  return headerTransform({ dropped }, [...dropped], (header) => (dropped.has(header) ? null : header));
}

/** Changes each text cell. Cells that are already typed, as JSON's numbers are, pass as they are. */
export function mapCells(change: (cell: string, header: string) => unknown): Transform {
  const transform = (record: RawRecord): RawRecord => {
    const changed = { ...record };
    for (const header of Object.keys(record)) {
      const cell = record[header];
      if (typeof cell === "string") changed[header] = change(cell, header);
    }
    return changed;
  };
  return Object.assign(transform, { definition: change });
}
