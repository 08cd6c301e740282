import type { ColumnOptions } from "@intake/core";
import { optionsThat } from "@intake/core/cells";
import { counted, quote, quoteList } from "@intake/core/wording";
import {
  type ColumnProfile,
  describeDoubt,
  describeOutliers,
  describeWhyText,
  isOpenText,
  type Meaning,
} from "@intake/profiler";

/** A REVIEW, with each choice as the column that it would make of this one. */
export interface Doubt {
  text: string;
  choices: { label: string; column?: ColumnProfile; options?: ColumnOptions }[];
}

/** In text these are seldom anything but a missing value. "NA" and "None" often are. */
const PLAINLY_NULL = /^(?:n\/a|#n\/a|null|\(null\)|nan|<na>|\\n|\?|-+)$/i;

type Answer = Doubt["choices"][number];

/** An answer that says what it would cost. */
function costing(answer: Answer, rejects: number | undefined): Answer {
  if (rejects === undefined) return answer;
  return { ...answer, label: `${answer.label} (rejects ${counted(rejects, "record")})` };
}

/** The column as text, which takes every cell and needs none of its pins but `nulls`. */
function asText(column: ColumnProfile, label: string): Doubt["choices"][number] {
  const dropped = Object.keys(column.pins).filter((name) => name !== "nulls" && name !== "armour");
  const options = Object.fromEntries(dropped.map((name) => [name, undefined]));
  return { label, column: { ...column, type: "text" }, options };
}

function withNulls(column: ColumnProfile, words: readonly string[]): Doubt["choices"][number] {
  const members = column.members?.filter((member) => !words.includes(member));
  return {
    label: words.length === 1 ? "If it means no value" : "If they mean no value",
    column: { ...column, nulls: 1, ...(members?.length && { members }) },
    options: { nulls: [...(column.pins.nulls ?? []), ...words] },
  };
}

function meaning(
  column: ColumnProfile,
  { name, type, nullable, zones, pins, rejects, unpins = [] }: Meaning,
): Doubt["choices"][number] {
  const label = `If they ${name.startsWith("a decimal") ? "have" : "are"} ${name}`;
  const options = { ...Object.fromEntries(unpins.map((pin) => [pin, undefined])), ...pins };
  const changed = { ...column, type, zones: zones ?? column.zones, nulls: nullable ? 1 : column.nulls };
  return costing({ label, column: changed, options }, rejects);
}

function* doubtsOnValues(column: ColumnProfile): Generator<Doubt> {
  const { type, members, whyText, doubts = [], placeholders = [], placeholderCount, outlierCount } = column;
  if (type === "empty" && column.nulls > 0) {
    yield { text: "no record has a value here, so the type is a guess.", choices: [] };
  }
  if (members) {
    const text = `only these ${members.length} values were seen.`;
    yield { text, choices: [asText(column, "If others can appear")] };
  }
  if (outlierCount > 0) {
    // The field for the unit would be left with no amount.
    const choices = column.units ? [] : [costing(asText(column, "To keep every cell, as text"), placeholderCount && 0)];
    if (placeholders.length > 0)
      choices.unshift(costing(withNulls(column, placeholders), outlierCount - (placeholderCount ?? 0)));
    yield { text: describeOutliers(column), choices };
  } else if (placeholders.some((word) => PLAINLY_NULL.test(word))) {
    const words = placeholders.filter((word) => PLAINLY_NULL.test(word));
    yield {
      text: `${quoteList(words)} ${words.length === 1 ? "is" : "are"} kept as text.`,
      choices: [withNulls(column, words)],
    };
  }
  if (whyText && isOpenText(whyText)) {
    const text = `this stays text, because ${describeWhyText(column, true)}.`;
    yield { text, choices: whyText.meanings.map((it) => meaning(column, it)) };
  }
  for (const doubt of doubts)
    yield { text: describeDoubt(column, doubt), choices: doubt.meanings.map((it) => meaning(column, it)) };
  if (column.totals) {
    const says = counted(column.totals, "record says", "records say");
    yield { text: `${says} "Total" or the like here, and will load. Filter out any that sums up others.`, choices: [] };
  }
}

/** In JSON, a mark or two beside numbers make a union, and may mean no value. */
function marksAsNull({ variants = [], nulls, missing }: ColumnProfile): Answer[] {
  const numbers = variants.find(({ type }) => ["integer", "number", "decimal"].includes(type));
  const text = variants.find(({ type }) => type === "text" || type === "enum");
  const words = text?.top.map(({ value }) => value) ?? [];
  const areMarks = words.length > 0 && words.length <= 2 && words.every((word) => /^\D{0,24}$/.test(word));
  if (variants.length > 2 || !numbers || !areMarks) return [];
  return [costing(withNulls({ ...numbers, nulls, missing }, words), 0)];
}

function ownDoubts(column: ColumnProfile): Doubt[] {
  const { variants, nulls, missing } = column;
  if (!variants) return [...doubtsOnValues(column)];
  const kinds = variants.map(({ type, values }) => `${type} in ${counted(values, "cell")}`);
  const marks = marksAsNull(column);
  const choice = { label: "To quarantine all but the commonest", column: { ...variants[0], nulls, missing } };
  const rejects = marks.length > 0 ? column.values - variants[0].values : undefined;
  // A nested type is no edit for one line.
  const choices = variants[0].columns || variants[0].items ? [] : [costing(choice, rejects)];
  return [{ text: `this holds ${kinds.join(", and ")}.`, choices: [...marks, ...choices] }];
}

/**
 * An answer for a nested value, which has no entry in the Table. It edits only the type, and says which options the
 * column around it then needs. One whose options do not reach inside a column cannot be offered.
 */
function forNested({ label, column, options = {} }: Answer): Answer[] {
  const needed = Object.entries(options).filter(([, value]) => value !== undefined);
  const reaching = optionsThat(({ on }) => on === "nested", options);
  if (needed.some(([name]) => !(name in reaching))) return [];
  const settings = needed.map(([name, value]) => `the ${name} ${quote(value)}`).join(" and ");
  return [{ label: settings ? `${label}, give the outermost field's column ${settings}, and use` : label, column }];
}

/** What a person should look at in a column, apart from the keys nested in it. */
export function doubtsOn(column: ColumnProfile): Doubt[] {
  const { items, nested } = column;
  const own = ownDoubts(column).map(({ text, choices }) => ({
    text,
    choices: nested ? choices.flatMap(forNested) : choices,
  }));
  const inside = (items ? doubtsOn(items) : []).map(({ text, choices }) => ({
    text: `inside it, ${text}`,
    choices: choices.map((choice) => ({ ...choice, column: choice.column && { ...column, items: choice.column } })),
  }));
  return [...own, ...inside];
}
