import { unlessAborted } from "@intake/core/waiting";

const lent = new WeakMap<object, Promise<unknown>>();

/**
 * Waits until no other run has an application's connection, and gives the way to hand it back. A second run would take
 * the first one's transaction for the caller's.
 */
export async function borrow(connection: object, signal: AbortSignal): Promise<() => void> {
  const before = lent.get(connection);
  let giveBack = (): void => {};
  lent.set(
    connection,
    Promise.all([before, new Promise<void>((resolve) => (giveBack = resolve))]).then(() => {}),
  );
  try {
    await unlessAborted(before, signal);
    return giveBack;
  } catch (error) {
    giveBack();
    throw error;
  }
}

/** How a run begins and ends its work inside a transaction that the caller has open. */
export const NESTED = {
  begin: "SAVEPOINT intake_run",
  commit: "RELEASE intake_run",
  rollback: "ROLLBACK TO intake_run; RELEASE intake_run",
};
