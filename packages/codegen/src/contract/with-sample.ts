import type { ColumnOptions } from "@intake/core";
import { CELL_TYPES, COUNTERPARTS, type Family, type TypeName } from "@intake/core/cells";
import { counted, quote } from "@intake/core/wording";
import type { ColumnProfile } from "@intake/profiler";
import { ask, type Review } from "../draft/review.js";
import type { FieldDraft } from "../draft/types.js";
import type { ContractField } from "./contract.js";
import { isChoice, separatorOf, wordsOf } from "./words.js";

/** The options that say how a file spells any column. The others go with one family of types. */
const FOR_ANY_TYPE = ["header", "at", "sensitive", "multiline", "armour", "trim"];

const familyOf = ({ type }: ColumnProfile): Family | undefined =>
  type === "empty" ? undefined : CELL_TYPES[type].family;

/** Where the sample has cells that the contract's type will reject. */
function misfits(field: ContractField, column: ColumnProfile, readable: boolean, owner: string): Review[] {
  const { type, zones } = field;
  const Owner = owner.replace(/^the /, "The ");
  const reviews: Review[] = [];
  const takesAny = /^(?:text|address)$/.test(CELL_TYPES[type].family) || isChoice(field);
  if (!readable && !takesAny && column.values > 0) {
    const example = column.examples.length > 0 ? `, such as ${quote(column.examples[0])}` : "";
    reviews.push(ask(`${Owner} says ${type}, and the sample's cells look like ${column.type}${example}.`));
  }
  if (column.nulls > 0 && !field.nullable && !field.optional && !field.takesEmpty && field.default === undefined)
    reviews.push(ask(`${Owner} requires a value, and the sample has ${counted(column.nulls, "empty cell")} here.`));
  if (column.units && CELL_TYPES[type].family === "number")
    reviews.push(ask("The sample has several currencies here. Give the field that keeps them a unitOf with this key."));
  if ((type === "datetime" || type === "instant") && !zones?.local && column.zones?.local)
    reviews.push(
      ask(`${Owner} needs a zone, and the sample has times with none. Name theirs with the column's timeZone.`),
    );
  return reviews;
}

/** The family of the type that an answer would give its field. */
const familyIn = (zod: string): Family | undefined =>
  Object.entries(CELL_TYPES).find(([name]) => zod.startsWith(`${COUNTERPARTS[name as TypeName].draft}(`))?.[1].family;

/** What a field takes from the draft of its column in the sample: the spellings, and the doubts about them. `owner` has the field. */
export function spellingsOf(
  field: ContractField,
  column: ColumnProfile,
  draft: FieldDraft,
  owner: string,
): Pick<FieldDraft, "options" | "reviews"> {
  const { family } = CELL_TYPES[field.type];
  const alike = familyOf(column) === family;
  const options: ColumnOptions = Object.fromEntries(
    Object.entries(draft.options).filter(([name]) => alike || FOR_ANY_TYPE.includes(name)),
  );
  if (family === "number" && column.whyText?.code === "leading_zero") options.padded = true;
  let readable = alike || !!options.padded || !!field.options?.values;
  const doubts: Review[] = [];
  // The contract has settled the type, so only the answers that keep to it are left.
  for (const { text, choices } of draft.reviews) {
    const left = choices.filter(({ zod, table, options }) =>
      zod ? familyIn(zod) === family && !options?.separator : alike || table || options?.fillDown,
    );
    const edits = left.filter((it) => it.options ?? it.table).map(({ zod, ...edit }) => edit);
    const changesType = !alike && left.some(({ zod }) => zod);
    readable ||= changesType;
    if (changesType && left.length === 1) Object.assign(options, left[0].options);
    else if (edits.length > 0) doubts.push({ text: text.replace(/^this stays text, because /, ""), choices: edits });
  }
  const words = wordsOf(field, column, owner);
  const separator = separatorOf(field, column);
  if (separator && separator !== column.list?.separator && column.values > 0)
    doubts.push(ask(`each cell is read as a list, with ${quote(separator)} between its items.`));
  // What the contract itself says of the spelling is no guess, and leaves no doubt.
  const stated = Object.entries(field.options ?? {}).filter(([, it]) => it !== undefined);
  const open = doubts.filter(
    ({ choices }) => !choices.some((it) => stated.some(([name]) => name in (it.options ?? {}))),
  );
  return {
    options: {
      header: undefined,
      ...field.defaults,
      ...options,
      ...Object.fromEntries(stated),
      ...(separator && { separator }),
      ...words.options,
    },
    reviews: [...misfits(field, column, readable, owner), ...words.reviews, ...open],
  };
}
