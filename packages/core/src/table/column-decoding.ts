import { countFormatOf } from "../cell/date-count.js";
import { orderOfFormat } from "../cell/date-pattern.js";
import type { Decoding } from "../cell/decoding.js";
import type { Field } from "../cell/field.js";
import { optionsThat } from "../cell/options.js";
import { holds } from "../cell/types.js";
import type { Layout } from "../source/source.js";
import { matchHeaders } from "./match-headers.js";
import type { Answers, ColumnOptions } from "./options.js";
import type { TableSpec } from "./spec.js";
import type { SpellingVotes } from "./votes.js";

/** What a Table is laid over a file with. */
export interface Setting {
  spec: TableSpec;
  layout: Layout;
  answers: Answers;
  votes?: SpellingVotes;
  now?: Date;
}

/** An answer that was given for every column, or for this field. */
export function answerFor<Value>(answer: Value | { [key: string]: Value | undefined } | undefined, key: string) {
  if (typeof answer !== "object" || !answer) return answer as Value | undefined;
  return Object.hasOwn(answer, key) ? (answer as Record<string, Value | undefined>)[key] : undefined;
}

/** One column of a file. `key` is the Table's field that it fills, or fills a part of. */
interface Placed {
  key: string;
  field: Field;
  header: string;
  options: ColumnOptions | undefined;
}

/** Settles how a column's cells are read: by an answer, else by the Table, else by what the file's head shows. */
export function decodingOf({ key, field, header, options }: Placed, setting: Setting): Decoding {
  const { spec, layout, answers, votes, now } = setting;
  const shown = (layout.spellings && Object.hasOwn(layout.spellings, header) && layout.spellings[header]) || {};
  const { format = "", ...own } = options ?? {};
  const answered = answerFor(answers.dateOrder, key);
  const order = answered ?? orderOfFormat(format);
  const mark = answerFor(answers.decimal, key) ?? own.decimal;
  // Dotted dates are day-first unless the format, or an answer for this very field, is about them.
  const pinsDots = /[DMY]\.[DMY]/i.test(format) || (typeof answers.dateOrder === "object" && !!answered);
  const words = answers.values && answerFor<ColumnOptions["values"]>(answers.values, key);
  const anyUnit = spec.unitOwners.has(key);
  const how: Decoding = {
    ...optionsThat(({ on }) => on === "cell" || on === "nested", options),
    decimal: mark ?? shown.decimal,
    dateOrder: order ?? shown.dateOrder,
    dottedOrder: (pinsDots ? order : undefined) ?? shown.dottedOrder,
    language: own.language ?? shown.language,
    unit: options || anyUnit ? own.unit : shown.unit,
    anyUnit,
    values: words ? { ...own.values, ...words } : own.values,
    count: countFormatOf(format),
    bare: !shown.marked,
    timeZone: own.timeZone ?? spec.options.timeZone,
    clockChange: own.clockChange ?? spec.options.clockChange,
    firstYear: own.firstYear ?? (own.notInFuture ? undefined : spec.options.firstYear),
    thisYear: own.notInFuture ? (now ?? new Date()).getUTCFullYear() : undefined,
    typed: layout.typed,
    markup: layout.markup ? matchHeaders : undefined,
    workbook: layout.sheet !== undefined,
    verbatim: layout.verbatim,
    guarded: !!layout.dialect,
    semicolons: layout.dialect?.delimiter === ";",
  };

  const [subject, expected, pin] = !holds(field, "date")
    ? (["decimal mark", how.decimal ?? ".", mark] as const)
    : how.language && !how.dateOrder
      ? (["language", how.language, own.language] as const)
      : (["date order", how.dateOrder ?? how.dottedOrder ?? "dmy", order] as const);
  const about = subject === "decimal mark" ? "decimal" : "date";
  const basis = pin ? undefined : shown.basis?.[about];
  const { source, sheet } = layout;
  const voted = { source, sheet, column: header, field: key, subject, expected, pinned: !!pin, basis };
  return { ...how, basis: basis && { [about]: basis }, votes: votes?.column({ ...voted, sensitive: own.sensitive }) };
}
