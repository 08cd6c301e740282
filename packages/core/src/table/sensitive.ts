import { safeParse } from "zod/v4/core";
import { cellDecoder } from "../cell/decode.js";
import { type Decoder, Failure } from "../cell/decoding.js";
import { type Problem, withCause } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";
import type { Placed } from "./bound-column.js";

export const MASK = "***";

/** An address, or a long run of digits that is no date. */
const LOOKS_PRIVATE = /@|^(?!\d{4}-\d\d?-\d\d?\b|\d\d?-\d\d?-\d{4}\b).*?\d(?:[ -]?\d){6}/;

function textsOf(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsOf);
  return value == null ? [] : [String(value).trim()];
}

/** Decoders with no votes, since each cell has been counted once. */
const decoders = new WeakMap<BoundColumn, Decoder>();

function decode(column: BoundColumn, cell: unknown): unknown {
  const decoder = decoders.get(column) ?? cellDecoder(column.field, { ...column.how, votes: undefined });
  decoders.set(column, decoder);
  return decoder(cell);
}

/** What a column's own type says of a cell, with no other cell in sight. A Failure has words of Intake's. */
function faultsOf(column: BoundColumn, cell: unknown): Failure | string[] {
  const value = decode(column, cell);
  if (value instanceof Failure) return value;
  try {
    return safeParse(column.field.schema, value).error?.issues.map(({ message }) => message) ?? [];
  } catch {
    // The type awaits, or throws.
    return [];
  }
}

function fits(column: BoundColumn, cell: unknown): boolean {
  const faults = faultsOf(column, cell);
  return !(faults instanceof Failure) && faults.length === 0;
}

/** Whether a value that is wrong for its own column may belong in a sensitive one. */
function hasSlipped(value: unknown, own: BoundColumn, secret: BoundColumn, records: Records, record: number): boolean {
  if (secret.index < 0 || fits(own, value) || !fits(secret, value)) return false;
  const there = cellOf(records, record, secret);
  const unreadable = decode(own, value) instanceof Failure;
  const last = records.layout.headers && records.cell(record, records.layout.headers.length - 1);
  const swapped = !!there && fits(own, there) && own.field.kind !== "string";
  const movedLeft = unreadable && last === "" && own.index === secret.index - 1;
  const alike = LOOKS_PRIVATE.test(String(value)) && (unreadable || !there || LOOKS_PRIVATE.test(String(there)));
  return !fits(secret, there) || swapped || movedLeft || alike;
}

/** Intake's own reasons follow the value, or its address and the value, with a space. A message of the user's has a colon. */
function isOurReason({ code, message, value }: Problem): boolean {
  if (code === "stage_threw") return false;
  const at = message.indexOf(`${quote(value)} `);
  return at === 0 || /[A-Z]\d+: $/.test(message.slice(0, Math.max(0, at)));
}

/** Whether a column's own type gives this message, which can then know of no other cell. */
function isAboutOneCell({ message, value }: Problem, own: BoundColumn): boolean {
  const faults = faultsOf(own, value);
  return (faults instanceof Failure ? [faults.reason] : faults).some((it) => message.includes(it));
}

/** Each way in which a message may spell a cell: a Sink or stage quotes `1980-03-24` for `24/03/1980`. */
function spellingsOf(cell: unknown, column: BoundColumn): string[] {
  const value = decode(column, cell);
  return textsOf(value instanceof Failure ? cell : [cell, value])
    .flatMap((text) => [text, quote(text).slice(1, -1)])
    .filter((text) => text.length > 2);
}

/** The secrets, and the message's own spellings of those that are numbers: a database's trigger says `950.50` for `950.5`. */
function withRespelt(secrets: string[], message: string): string[] {
  const sizes = secrets.map((secret) => Math.abs(Number(secret)));
  const numbers = message.match(/\d+\.\d+(?:e[+-]?\d+)?|\d{3,}/gi) ?? [];
  return [...secrets, ...numbers.filter((number) => sizes.includes(Number(number)))];
}

/** A short secret is one only where it stands alone: `123` is not in `line 1234`. */
function without(message: string, secret: string): string {
  const isWord = (char = ""): boolean => secret.length < 6 && /[a-z\d]/i.test(char);
  return message.replaceAll(secret, (found, at) =>
    isWord(message[at - 1]) || isWord(message[at + found.length]) ? found : MASK,
  );
}

/** Hides a record's sensitive cells in a problem, also where the user's own message or a throw quotes one. */
export function mask(problem: Problem, columns: readonly BoundColumn[], records: Records, record: number): Problem {
  const sensitive = columns.filter(({ options }) => options?.sensitive);
  if (sensitive.length === 0) return problem;
  const { column = "", value } = problem;
  const isAbout = ({ header }: Placed): boolean =>
    column.startsWith(header) && /^(?:$|[.[])/.test(column.slice(header.length));
  const own = columns.find(({ header }) => header === column);
  const spellings = sensitive.flatMap((it) => spellingsOf(cellOf(records, record, it), it));
  const secrets = withRespelt(spellings, problem.message);
  // In a record that lacks a cell, any value may be out of its place.
  const { headers } = records.layout;
  const hidden =
    value != null &&
    value !== "" &&
    (sensitive.flatMap((it) => it.inputs ?? it).some(isAbout) ||
      (!!headers && records.cell(record, headers.length - 1) === undefined) ||
      secrets.some((secret) => without(String(value), secret) !== String(value)) ||
      (!!own && sensitive.some((secret) => hasSlipped(value, own, secret, records, record))));

  let message = hidden ? problem.message.replace(quote(value), `"${MASK}"`) : problem.message;
  const echoes = hidden && own ? spellingsOf(value, own) : [];
  // In the instructions for a cell, such as the list of its values, a secret is there only by chance.
  if ([...secrets, ...echoes].some((it) => message.includes(it)) && !(own && isOurReason(problem))) {
    const quoted = own && isAboutOneCell(problem, own) ? echoes : [...secrets, ...echoes];
    message = quoted.sort((a, b) => b.length - a.length).reduce(without, message);
  }
  return withCause(hidden ? { ...problem, value: MASK, message } : { ...problem, message }, problem.cause);
}
