import { cellDecoder } from "../cell/decode.js";
import { type Decoder, Failure } from "../cell/decoding.js";
import type { Problem } from "../rejection/rejection.js";
import { quote } from "../rejection/wording.js";
import type { Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";

export const MASK = "***";

function leavesOf(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(leavesOf);
  return value == null ? [] : [String(value).trim()];
}

/** Decoders with no votes, since each cell has been counted once. */
const decoders = new WeakMap<BoundColumn, Decoder>();

/** A cell as the file spells it, and as its row does: a Sink or stage quotes `1980-03-24` for `24/03/1980`. */
function spellingsOf(cell: unknown, column: BoundColumn): string[] {
  const decode = decoders.get(column) ?? cellDecoder(column.field, { ...column.how, votes: undefined });
  decoders.set(column, decode);
  const value = decode(cell);
  return leavesOf(value instanceof Failure ? cell : [cell, value]);
}

/** Hides a record's sensitive cells in a problem, also where the user's own message or a throw quotes one. */
export function mask(problem: Problem, sensitive: readonly BoundColumn[], records: Records, record: number): Problem {
  const { column = "", value } = problem;
  const secrets = sensitive
    .flatMap((it) => spellingsOf(cellOf(records, record, it), it))
    .filter((text) => text.length > 2);
  const own = sensitive.some(
    ({ header }) => column.startsWith(header) && /^(?:$|[.[])/.test(column.slice(header.length)),
  );
  // In a record that lacks a cell, a secret may have slipped into another column.
  const { headers } = records.layout;
  const shifted = sensitive.length > 0 && !!headers && records.cell(record, headers.length - 1) === undefined;
  const hidden =
    value != null && value !== "" && (own || shifted || secrets.some((text) => String(value).includes(text)));
  const message = secrets.reduce(
    (text, secret) => text.replaceAll(secret, MASK),
    hidden ? problem.message.replace(quote(value), `"${MASK}"`) : problem.message,
  );
  return hidden ? { ...problem, value: MASK, message } : { ...problem, message };
}
