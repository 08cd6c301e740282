import type { ColumnOptions } from "@intake/core";
import { looseHeader, matchHeaders } from "@intake/core/binding";
import { CELL_TYPES, type Family } from "@intake/core/cells";
import { counted, quote, quoteList } from "@intake/core/wording";
import type { ColumnProfile, Profile } from "@intake/profiler";
import type { Review } from "../draft/review.js";
import type { FieldDraft } from "../draft/types.js";
import type { ContractField } from "./contract.js";

/** The options that say how a file spells any column. The others go with one family of types. */
const FOR_ANY_TYPE = ["header", "at", "sensitive", "multiline", "armour", "trim"];

const ask = (text: string): Review => ({ text, choices: [] });

/** The sample's column for each field, by its name or its title. */
export function columnsFor(fields: readonly ContractField[], { columns }: Profile): (ColumnProfile | undefined)[] {
  const wanted = fields.map(({ name, title }) => ({ names: title ? [name, title] : [name], fromKey: true }));
  const headers = columns.map(({ header }) => header);
  return matchHeaders(wanted, headers).columns.map((index) => columns[index]);
}

const familyOf = ({ type }: ColumnProfile): Family | undefined =>
  type === "empty" ? undefined : CELL_TYPES[type].family;

/** Where the sample has cells that the contract's type will reject. */
function misfits(field: ContractField, column: ColumnProfile, alike: boolean): Review[] {
  const { type, members, zones } = field;
  const reviews: Review[] = [];
  const readable =
    /^(?:text|address)$/.test(CELL_TYPES[type].family) || (type === "boolean" && column.type === "integer");
  if (!alike && !readable && column.values > 0) {
    const example = column.examples.length > 0 ? `, such as ${quote(column.examples[0])}` : "";
    reviews.push(ask(`The contract says ${type}, and the sample's cells look like ${column.type}${example}.`));
  }
  if (column.nulls > 0 && !field.nullable && !field.optional && field.default === undefined)
    reviews.push(ask(`The contract requires a value, and the sample has ${counted(column.nulls, "empty cell")} here.`));
  const known = new Set(members?.map((it) => looseHeader(String(it))));
  const strange = members
    ? column.top.map(({ value }) => String(value)).filter((it) => !known.has(looseHeader(it)))
    : [];
  if (type === "text" && strange.length > 0)
    reviews.push(
      ask(`The sample has ${quoteList(strange)}, which the contract lacks. The column's values can map each.`),
    );
  if (type === "datetime" && !zones?.local && column.zones?.local)
    reviews.push(
      ask("The contract needs a zone, and the sample has times with none. Name theirs with the column's timeZone."),
    );
  return reviews;
}

/** What a field takes from the draft of its column in the sample: the spellings, and the doubts about them. */
export function spellingsOf(
  field: ContractField,
  column: ColumnProfile,
  draft: FieldDraft,
): Pick<FieldDraft, "options" | "reviews"> {
  const alike = familyOf(column) === CELL_TYPES[field.type].family;
  const kept = Object.entries(draft.options).filter(([name]) => alike || FOR_ANY_TYPE.includes(name));
  // The contract has settled the type, so only an answer that changes a spelling is still open.
  const doubts = draft.reviews
    .map(({ text, choices }) => ({
      text,
      choices: choices.flatMap(({ zod, ...choice }) =>
        choice.table || (alike && choice.options && !isUnpinning(choice.options)) ? [choice] : [],
      ),
    }))
    .filter(({ choices }) => choices.length > 0);
  return { options: Object.fromEntries(kept), reviews: [...misfits(field, column, alike), ...doubts] };
}

/** Such an answer goes with another type, which needs none of the pins. */
const isUnpinning = (options: ColumnOptions): boolean => Object.values(options).every((it) => it === undefined);
