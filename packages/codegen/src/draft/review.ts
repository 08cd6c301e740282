import type { ColumnOptions } from "@intake/core";
import { printable } from "@intake/core/wording";
import { wrap } from "./comments.js";
import { dataLiteral } from "./layout.js";
import { parseData } from "./parse-data.js";

/** One answer to a REVIEW, as an exact edit. Keeping the field as it is needs no choice. */
export interface Choice {
  /** When it is right, such as "If they are day-first". It holds no colon. */
  label: string;
  /** The key of a new field, where `zod` and `options` are for that and not for the one that the REVIEW is on. */
  adds?: string;
  /** The field's whole new type. */
  zod?: string;
  /** Options to set for the column in the Table. One that is `undefined` is removed, and those not named stay. */
  options?: ColumnOptions;
  /** The same for the Table's own options, such as `records` or `expect`. */
  table?: Record<string, unknown>;
}

/** A doubt for a person to settle. */
export interface Review {
  /** The doubt and its evidence. */
  text: string;
  choices: Choice[];
}

/** A doubt with no ready answer. */
export const ask = (text: string): Review => ({ text, choices: [] });

function settings(lead: string, options: object = {}): string | undefined {
  const entries = Object.entries(options).map(([name, value]) => `${name}: ${dataLiteral(value)}`);
  return entries.length > 0 ? `${lead} { ${entries.join(", ")} }` : undefined;
}

/** A choice's edit, as a REVIEW states it. */
export const editOf = ({ adds, zod, options, table }: Choice): string =>
  [adds && `the new field ${adds} as`, zod, settings("with", options), settings("in the Table", table)]
    .filter(Boolean)
    .join(" ");

const choiceLine = (choice: Choice): string => `//   - ${choice.label.replaceAll(":", "")}: ${editOf(choice)}`;

/**
 * A REVIEW as the comment lines that go above its field. `parseReviews` reads them back.
 *
 *     // REVIEW: every date fits both orders, and a long doubt
 *     //   goes on like this.
 *     //   - If they are day-first: z.iso.date() with { format: "DD/MM/YYYY" }
 *     //   - If others can appear: z.string()
 *     //   - If it is in euros: with { unit: "€" }
 *     //   - If line 1 is a record: in the Table { headerRows: 0 }
 */
export function reviewLines({ text, choices }: Review): string[] {
  const [first, ...rest] = wrap(`REVIEW: ${printable(text)}`);
  return [`// ${first}`, ...rest.map((line) => `//   ${line}`), ...choices.map(choiceLine).map(printable)];
}

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const EDIT = /^(.*?)(?:(?:^| )with (\{.*?\}))?(?:(?:^| )in the Table (\{.*\}))?$/d;

const parseSettings = (code: string) => parseData(code) as Record<string, unknown>;

function parseChoice(label: string, whole: string): Choice | undefined {
  const [, adds, edit] = /^(?:the new field (\w+) as )?(.*)$/s.exec(whole) as RegExpExecArray;
  // Strings are blanked, so that nothing in a quoted cell is taken for a part of the edit.
  const parts = EDIT.exec(edit.replace(STRING, (text) => "_".repeat(text.length)))?.indices ?? [];
  const [, zod, options, table] = parts.map((range) => range && edit.slice(...range));
  try {
    return {
      label,
      ...(adds && { adds }),
      ...(zod && { zod }),
      ...(options && { options: parseSettings(options) }),
      ...(table && { table: parseSettings(table) }),
    };
  } catch {
    return undefined;
  }
}

/** The REVIEW marks among some lines of a module. Each takes the lines from `index` on, and `length` of them. */
export function parseReviews(lines: readonly string[]): (Review & { index: number; length: number })[] {
  const reviews: ReturnType<typeof parseReviews> = [];
  for (const [index, line] of lines.entries()) {
    const text = /^\/\/ ?REVIEW\b:? ?(.*)$/.exec(line.trim())?.[1];
    if (text !== undefined) reviews.push({ text, choices: [], index, length: 1 });
    const open = reviews.at(-1);
    if (!open || open.index + open.length !== index) continue;
    const [, label, edit] = /^\/\/ +- ([^:]+): (.+)$/.exec(line.trim()) ?? [];
    const choice = edit && parseChoice(label, edit);
    const more = open.choices.length === 0 ? /^\/\/ {3}(\S.*)$/.exec(line.trim())?.[1] : undefined;
    if (choice) open.choices.push(choice);
    else if (more) open.text += ` ${more}`;
    else continue;
    open.length++;
  }
  return reviews;
}
