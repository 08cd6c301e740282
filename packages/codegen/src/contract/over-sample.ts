// Lays fields that exist over a sample, for a contract and for a shared zod object alike.
import type { ColumnOptions } from "@intake/core";
import { CELL_TYPES } from "@intake/core/cells";
import { quote } from "@intake/core/wording";
import type { ColumnProfile, Profile } from "@intake/profiler";
import { draftFields } from "../draft/field.js";
import type { Choice, Review } from "../draft/review.js";
import { draftTable } from "../draft/table.js";
import type { FieldDraft } from "../draft/types.js";
import type { ContractField } from "./contract.js";
import { otherSources } from "./lacking.js";
import { fitOf, type Match, matchColumns } from "./match-columns.js";
import { spellingsOf } from "./with-sample.js";

/** How a sample spells a field. `found` is false where it has no column for it. */
export interface Laid extends Pick<FieldDraft, "options" | "reviews"> {
  column?: ColumnProfile;
  found: boolean;
}

const MOST_OFFERED = 5;

export const mayBeAbsent = (field: ContractField): boolean => !!field.optional || field.default !== undefined;

/** The edit that turns one entry of `columns` into another. */
const replacing = (old: ColumnOptions, next: ColumnOptions = {}): ColumnOptions => ({
  ...Object.fromEntries(Object.entries(old).flatMap(([name, it]) => (it === undefined ? [] : [[name, undefined]]))),
  ...next,
});

/** `owner` is what has the fields, in a sentence, and `unlaid` the options of a field that has no column. */
export function overSample(
  fields: readonly ContractField[],
  keys: readonly string[],
  sample: Profile,
  { owner, unlaid }: { owner: string; unlaid(field: ContractField): ColumnOptions },
) {
  const { matches, unused } = matchColumns(fields, keys, sample);
  const drafts = new Map(draftFields(sample).map((draft) => [draft.key, draft]));
  const spelt = (field: ContractField, column: ColumnProfile) =>
    spellingsOf(field, column, drafts.get(column.key) as FieldDraft, owner);
  // Under the fields' keys, the sample's own rules for the whole file name the right ones, and add up only numbers.
  const read = fields.flatMap((field, i): ColumnProfile[] => {
    const column = matches[i]?.column;
    const isNumber = CELL_TYPES[field.type].family === "number";
    return column ? [{ ...column, key: keys[i], type: isNumber ? column.type : "text" }] : [];
  });
  const table = draftTable({ ...sample, columns: read });
  const heading = table.reviews?.flatMap(({ choices }) => choices).find(({ adds }) => adds);

  const offers = (field: ContractField, columns: readonly ColumnProfile[], old: ColumnOptions): Choice[] =>
    columns.slice(0, MOST_OFFERED).map((column) => ({
      label: `If it is ${quote(column.header)}`,
      options: replacing(old, spelt(field, column).options),
    }));

  function lacking(field: ContractField, { hints }: Match, isRequired: boolean): Review[] {
    const old = unlaid(field);
    const others = otherSources(field, read, heading).map((it) => ({ ...it, options: replacing(old, it.options) }));
    const fitting = isRequired ? unused.filter((it) => (fitOf(field, it) ?? 0) >= 0.5) : [];
    const columns = hints.length > 0 || fitting.length > MOST_OFFERED ? hints : fitting;
    const choices = [...offers(field, columns, old), ...others];
    if (!isRequired)
      return hints.length > 0 ? [{ text: "no column is surely this field's, so it is left out.", choices }] : [];
    const fix = 'Put its name there in header or, for one value in every row, write { from: [], cell: () => "…" }.';
    return [{ text: `${quote(field.name)} is required, and the sample has no such column. ${fix}`, choices }];
  }

  const lay = (field: ContractField, match: Match | undefined, isRequired: boolean): Laid => {
    if (!match) return { found: true, options: {}, reviews: [] };
    const { column, doubtful, hints } = match;
    if (!column) return { found: false, options: unlaid(field), reviews: lacking(field, match, isRequired) };
    const { options, reviews } = spelt(field, column);
    const undo = { label: "If the file has no column for it", options: replacing(options, unlaid(field)) };
    const text = `${quote(column.header)} is taken for this field, though its name is not quite the same.`;
    const doubt = { text, choices: [...offers(field, hints, options), undo] };
    return { found: true, column, options, reviews: [...(doubtful ? [doubt] : []), ...reviews] };
  };

  return {
    laid: fields.map((field, i) => lay(field, matches[i], !mayBeAbsent(field))),
    unused: unused.map(({ header }) => header),
    // No answer may add a field.
    table: {
      ...table,
      reviews: table.reviews?.map((it) => ({ ...it, choices: it.choices.filter(({ adds }) => !adds) })) ?? [],
    },
  };
}
