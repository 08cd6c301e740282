import type { ColumnOptions } from "@intake/core";
import { counted, quoteList } from "@intake/core/wording";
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
  { name, type, nullable, zones, pins, unpins = [] }: Meaning,
): Doubt["choices"][number] {
  const label = `If they ${name.startsWith("a decimal") ? "have" : "are"} ${name}`;
  const options = { ...Object.fromEntries(unpins.map((pin) => [pin, undefined])), ...pins };
  return {
    label,
    column: { ...column, type, zones: zones ?? column.zones, nulls: nullable ? 1 : column.nulls },
    options,
  };
}

function* doubtsOnValues(column: ColumnProfile): Generator<Doubt> {
  const { type, members, whyText, doubts = [], placeholders = [], outlierCount } = column;
  if (type === "empty" && column.nulls > 0) {
    yield { text: "no record has a value here, so the type is a guess.", choices: [] };
  }
  if (members) {
    const text = `only these ${members.length} values were seen.`;
    yield { text, choices: [asText(column, "If others can appear")] };
  }
  if (outlierCount > 0) {
    // The field for the unit would be left with no amount.
    const choices = column.units ? [] : [asText(column, "To keep every cell, as text")];
    if (placeholders.length > 0) choices.unshift(withNulls(column, placeholders));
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

/** What a person should look at in a column, apart from the keys nested in it. */
export function doubtsOn(column: ColumnProfile): Doubt[] {
  const { variants, items, nulls, missing } = column;
  if (variants) {
    const kinds = variants.map(({ type, values }) => `${type} in ${counted(values, "cell")}`);
    const choice = { label: "To quarantine all but the commonest", column: { ...variants[0], nulls, missing } };
    // A nested type is no edit for one line.
    const choices = variants[0].columns || variants[0].items ? [] : [choice];
    return [{ text: `this holds ${kinds.join(", and ")}.`, choices }];
  }
  const inside = (items ? doubtsOn(items) : []).map(({ text, choices }) => ({
    text: `inside it, ${text}`,
    choices: choices.map((choice) => ({ ...choice, column: choice.column && { ...column, items: choice.column } })),
  }));
  return [...doubtsOnValues(column), ...inside];
}
