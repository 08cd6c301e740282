import type { Rejection } from "../../rejection/rejection.js";
import type { RejectedKey } from "../../sink/context.js";
import type { RawRecord } from "../../source/source.js";
import type { Account, Validated } from "../../stage/batch.js";
import { cellOf } from "../../table/binding.js";
import { outputOf } from "../../table/scope.js";

function keyOf({ records, bindingOf }: Validated, record: number, fields: readonly string[]): RawRecord | undefined {
  const { columns } = bindingOf(record);
  const entries = fields.map((key) => {
    const column = columns.find(({ field }) => field.key === key);
    if (!column) return [key, undefined];
    // The cell has voted on its column's spelling already.
    const votes = { ...column.how.votes };
    const input = column.decode(cellOf(records, record, column));
    if (column.how.votes) Object.assign(column.how.votes, votes);
    return [key, outputOf(column.field, input)];
  });
  return entries.every(([, value]) => value != null) ? Object.fromEntries(entries) : undefined;
}

const isFooter = ({ errors }: Rejection): boolean => errors[0].code === "footer";

/** A record that is damaged or short may have its cells in the wrong columns, or hide another record. */
function isInPlace({ records }: Validated, { record, stage, errors }: Rejection): boolean {
  const { headers, dialect } = records.layout;
  const isSplit = stage !== "read" || errors[0].code === "doubtful_line";
  return isSplit && !(dialect && headers && records.cell(record, headers.length - 1) === undefined);
}

/** The keys of a batch's records that reached no Sink. `fields` is undefined where a stage makes the key. */
export function rejectedKeys(account: Account, fields: readonly string[] | undefined): RejectedKey[] {
  const { validated, records, rejections } = account;
  return rejections
    .filter(({ stage }) => stage !== "write")
    .map((rejection) => {
      const { record } = rejection;
      const readable = validated && fields && (isFooter(rejection) || isInPlace(validated, rejection));
      const key = readable ? keyOf(validated, record, fields) : undefined;
      return { key, place: isFooter(rejection) ? undefined : `${records.layout.source}:${records.line(record)}` };
    });
}
