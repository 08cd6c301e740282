import type { ColumnOptions } from "@intake/core";
import { printable } from "@intake/core/wording";
import { wrap } from "./wrap.js";

/** One answer to a REVIEW, as an exact edit. Keeping the field as it is needs no choice. */
export interface Choice {
  /** When it is right, such as "If they are day-first". It holds no colon. */
  label: string;
  /** The field's whole new type. */
  zod?: string;
  /** Options to set for the column in the Table. One that is `undefined` is removed, and those not named stay. */
  options?: ColumnOptions;
}

/** A doubt for a person to settle. */
export interface Review {
  /** The doubt and its evidence. */
  text: string;
  choices: Choice[];
}

function choiceLine({ label, zod, options }: Choice): string {
  const entries = Object.entries(options ?? {}).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const edit = [zod, entries.length > 0 && `with { ${entries.join(", ")} }`].filter(Boolean).join(" ");
  return `//   - ${label.replaceAll(":", "")}: ${edit}`;
}

/**
 * A REVIEW as the comment lines that go above its field. `parseReviews` reads them back.
 *
 *     // REVIEW: every date fits both orders, and a long doubt
 *     //   goes on like this.
 *     //   - If they are day-first: z.iso.date() with { format: "DD/MM/YYYY" }
 *     //   - If others can appear: z.string()
 *     //   - If it is in euros: with { unit: "€" }
 */
export function reviewLines({ text, choices }: Review): string[] {
  const [first, ...rest] = wrap(`REVIEW: ${printable(text)}`);
  return [`// ${first}`, ...rest.map((line) => `//   ${line}`), ...choices.map(choiceLine).map(printable)];
}

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const VALUE = String.raw`${STRING}|true|false|undefined|\[(?:${STRING}|[, ])*\]`;
const OPTION = new RegExp(`(\\w+): (${VALUE})`, "g");
const OPTIONS = new RegExp(`(?:^| )with \\{ (\\w+: (?:${VALUE})(?:, \\w+: (?:${VALUE}))*) \\}$`);

function parseChoice(label: string, edit: string): Choice | undefined {
  const listed = OPTIONS.exec(edit);
  const zod = edit.slice(0, listed?.index);
  try {
    const entries = [...(listed?.[1] ?? "").matchAll(OPTION)].map(([, name, value]) => [
      name,
      value === "undefined" ? undefined : JSON.parse(value),
    ]);
    return { label, ...(zod && { zod }), ...(listed && { options: Object.fromEntries(entries) }) };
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
