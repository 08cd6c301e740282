// Words that an enum or a boolean does not know. Each may be a new value, or a file's own word for a known one.
import { suggestValue } from "@intake/core/checking";
import { counted, quote, quoteList } from "@intake/core/wording";
import { stringLiteral } from "../../draft/literal.js";
import type { Choice } from "../../draft/review.js";
import type { Sightings } from "./field-watch.js";
import { type Finding, finding, type Subject } from "./finding.js";

/** More ways to pair words with members than this are no help as a list. */
const MOST_PAIRINGS = 6;

/** Every way to give each word a member of its own. */
function pairings(words: readonly string[], members: readonly unknown[]): [string, unknown][][] {
  if (words.length === 0) return [[]];
  const [word, ...rest] = words;
  return members.flatMap((member) =>
    pairings(
      rest,
      members.filter((other) => other !== member),
    ).map((pairs): [string, unknown][] => [[word, member], ...pairs]),
  );
}

/** The `values` that would read some words as members: by their likeness, or else as members that the files no longer have. */
function mappings({ watch, options }: Subject, words: readonly string[], members: readonly unknown[]): Choice[] {
  if (!options) return [];
  const alike = words.flatMap((word): [string, unknown][] => {
    const member = suggestValue(word, members);
    return member === undefined ? [] : [[word, member]];
  });
  const rest = words.filter((word) => !alike.some(([known]) => known === word));
  const unseen = members.filter((member) => !watch.members.has(member) && !alike.some(([, it]) => it === member));
  const candidates = unseen.length === 0 && rest.length === 1 && watch.field.kind === "boolean" ? members : unseen;
  const guesses = candidates.length ** rest.length <= MOST_PAIRINGS ** 2 ? pairings(rest, candidates) : [];
  const offered = guesses.length > 0 && guesses.length <= MOST_PAIRINGS ? guesses : alike.length > 0 ? [[]] : [];
  return offered.map((guess) => {
    const pairs = [...alike, ...guess];
    return {
      label: pairs.length === 1 ? "If it is another word for this" : "If they are other words for these",
      options: { values: { ...options.values, ...Object.fromEntries(pairs) } },
    };
  });
}

function describe(
  { evidence, options }: Subject,
  cells: Sightings,
  mapped: readonly Choice[],
  example: unknown,
): string {
  const words = [...cells.values];
  const which = cells.partial ? "new values" : `${counted(words.length, "new value")}, ${quoteList(words)}`;
  const mappable = options && mapped.length === 0 && words.length > 0;
  const hint = mappable
    ? ` A word for a known value goes in values, as in { ${quote(words[0])}: ${JSON.stringify(example)} }.`
    : "";
  return `has ${which}. ${evidence.sentence(cells, "refused")}${hint}`;
}

/** An enum's cells that are none of its members. */
export function newValues(subject: Subject): Finding | undefined {
  const { faults, field } = subject.watch;
  const cells = faults.get("member");
  if (!cells) return undefined;
  const [values, known] = [[...cells.values], field.values ?? []];
  const isText = known.every((member) => typeof member === "string");
  const isNumber = (value: string): boolean => String(Number(value)) === value;
  const members = values.map((value) => (!isText && isNumber(value) ? value : stringLiteral(value)));
  const mapped = cells.partial ? [] : mappings(subject, values, known);
  const choices: Choice[] = [
    ...(cells.partial ? [] : [{ label: "If they belong", zod: `add ${members.join(", ")}` }]),
    ...mapped,
    ...(isText ? [{ label: "If any value can appear", zod: "z.string()" }] : []),
  ];
  const message = describe(subject, cells, mapped, known[0]);
  return { ...finding("new_values", cells, message, values.length > 0 || cells.partial ? choices : []), values };
}

/** A boolean's cells that do not decode, where they are no more than one word for yes and one for no. */
export function newWords(subject: Subject, cells: Sightings): Finding | undefined {
  const values = [...cells.values];
  if (subject.watch.field.kind !== "boolean" || cells.partial || values.length > 2) return undefined;
  const mapped = mappings(subject, values, [true, false]);
  const choices = [...mapped, { label: "If any value can appear", zod: "z.string()" }];
  return { ...finding("new_values", cells, describe(subject, cells, mapped, true), choices), values };
}
