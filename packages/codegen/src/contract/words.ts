// A sample's own words for the values of an enum or a boolean.
import { cellDecoder, describeField, Failure } from "@intake/core/cells";
import { suggestValue, sureValue } from "@intake/core/checking";
import { counted, quote, quoteList } from "@intake/core/wording";
import type { ColumnProfile } from "@intake/profiler";
import { z } from "zod";
import type { Review } from "../draft/review.js";
import type { FieldDraft } from "../draft/types.js";
import type { ContractField, Terms } from "./contract.js";

/** States that a file may as well write as yes and no, under a header that names the first. */
const OPPOSITES = [
  ["active", "inactive"],
  ["in stock", "out of stock"],
  ["paid", "unpaid"],
];

/** The different cells that a profile holds of a column, which are not all where it has many. */
export const cellsOf = ({ members = [], top, examples }: ColumnProfile): string[] => [
  ...new Set([...members, ...top.map(({ value }) => value), ...examples]),
];

/** What stands between the items of a list field's cells. Undefined where they are JSON, or the field is no list. */
export function separatorOf({ type }: Terms, column: ColumnProfile): string | undefined {
  const cells = cellsOf(column);
  if (type !== "array" || column.type === "array" || cells.some((cell) => /^[[{]/.test(cell))) return undefined;
  return column.list?.separator ?? ["|", ";"].find((it) => cells.some((cell) => cell.includes(it))) ?? ",";
}

const membersOf = ({ type, members, items }: Terms): unknown[] | undefined =>
  type === "boolean" ? [true, false] : type === "array" ? items && membersOf(items) : members;

export const isChoice = (field: Terms): boolean => !!membersOf(field)?.length;

function decoderOf(members: unknown[]): (word: string) => unknown {
  const isBoolean = members.length === 2 && members.every((it) => typeof it === "boolean");
  const decode = cellDecoder(describeField("", isBoolean ? z.boolean() : z.literal(members as string[]), "input"), {});
  return (word) => [decode(word)].find((value) => !(value instanceof Failure));
}

/** `Inactif` for the boolean `active`, and `non` under `Actif` for an enum of states. */
function byOpposites(word: string, field: ContractField, header: string, members: unknown[]): unknown {
  const name = field.type === "boolean" ? field.name.replace(/^is(?=[_A-Z])/, "") : header;
  const states = OPPOSITES.find(([first]) => sureValue(name, [first]));
  if (!states) return undefined;
  if (field.type === "boolean") return [true, false][states.indexOf(sureValue(word, states) ?? "")];
  const yes = decoderOf([true, false])(word);
  return yes === undefined ? undefined : sureValue(states[yes ? 0 : 1], members);
}

/** Each of a column's words with what it surely means, and whether a run reads it so unaided. */
export function meaningsIn(field: ContractField, column: ColumnProfile) {
  const members = membersOf(field) ?? [];
  const separator = separatorOf(field, column);
  const decode = decoderOf(members);
  const words = cellsOf(column).flatMap((cell) => (separator ? cell.split(separator).map((it) => it.trim()) : cell));
  const { values = {}, nulls = [] } = field.options ?? {};
  return new Map(
    words
      .filter((word) => word !== "" && !nulls.includes(word))
      .map((word) => {
        const read = Object.hasOwn(values, word) ? values[word] : decode(word);
        const meaning = read ?? sureValue(word, members) ?? byOpposites(word, field, column.header, members);
        return [word, { meaning, unaided: read !== undefined }];
      }),
  );
}

/** The `values` that are sure, and a REVIEW for the other words, whose records a run would reject. `owner` has the field. */
export function wordsOf(
  field: ContractField,
  column: ColumnProfile,
  owner: string,
): Pick<FieldDraft, "options" | "reviews"> {
  if (!isChoice(field)) return { options: {}, reviews: [] };
  const members = membersOf(field) ?? [];
  const own = [...meaningsIn(field, column)].filter(([, { unaided }]) => !unaided);
  const sure = own.flatMap(([word, { meaning }]) => (meaning === undefined ? [] : [[word, meaning]]));
  const values = { ...field.options?.values, ...Object.fromEntries(sure) };
  const strange = own.filter(([, { meaning }]) => meaning === undefined).map(([word]) => word);
  const guesses = strange.map((word) => [word, suggestValue(word, members)]).filter(([, it]) => it !== undefined);
  const reviews: Review[] = [];
  if (strange.length > 0) {
    const label = guesses.map(([word, it]) => `${quote(word)} means ${quote(it)}`).join(", and ");
    reviews.push({
      text: `The sample has ${quoteList(strange)}, which ${owner} lacks. The column's values can map each to one of ${quoteList(members, 12)}.`,
      choices:
        guesses.length > 0
          ? [{ label: `If ${label}`, options: { values: { ...values, ...Object.fromEntries(guesses) } } }]
          : [],
    });
  }
  const unseen = column.distinct - cellsOf(column).length;
  if (unseen > 0 && own.length > 0)
    reviews.push({
      text: `${counted(unseen, "rarer value was", "rarer values were")} not looked up. intake check lists those that a run would refuse.`,
      choices: [],
    });
  return { options: sure.length > 0 ? { values } : {}, reviews };
}
