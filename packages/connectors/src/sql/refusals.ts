import type { Refusal } from "@intake/core";

/** Why a database did not take a row. */
export type Reason = Omit<Refusal, "row">;

/** A database's own reason. `field` is the key of the first field that it names. */
export function refused(reason: string, constraint?: Refusal["constraint"], field?: string): Reason {
  return {
    code: "database_refused",
    message: `The database refused the row: ${reason.replace(/\.$/, "")}.`,
    ...(constraint && { constraint }),
    ...(field !== undefined && { field }),
  };
}

export const DROPPED: Reason = {
  code: "database_dropped",
  message:
    "The database gave no error, but did not store the row. A trigger or rule dropped it, " +
    "or it would change a column that is GENERATED ALWAYS.",
};

/** Gives refusals among some rows the indexes that those rows have in their batch. */
export const inBatch = (refusals: readonly Refusal[], indexes: readonly number[]): Refusal[] =>
  refusals.map((refusal) => ({ ...refusal, row: indexes[refusal.row] }));
