import { IntakeError } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import type { Client, Pool, PoolClient } from "pg";
import { borrow } from "../sql/borrow.js";
import { type Connection, callsOf } from "./connection.js";

/** A Pool or a Client of `pg`. It is described here, so that a program's types need not know that package's. */
export interface PostgresClient {
  query(text: string): Promise<unknown>;
  connect(): Promise<unknown>;
}

/** A client, and the way to hand it back. A broken one is for its pool to end. */
type Lent = { client: Client; giveBack(broken: boolean): void };

async function lend(given: PostgresClient, signal: AbortSignal): Promise<Lent> {
  if (!("totalCount" in given)) return { client: given as Client, giveBack: await borrow(given, signal) };
  const coming = (given as Pool).connect() as Promise<PoolClient & Client>;
  const client = await unlessAborted(coming, signal).catch((error) => {
    coming.then((late) => late.release()).catch(() => {});
    throw error;
  });
  return { client, giveBack: (broken) => client.release(broken) };
}

/** @internal An application's client as a Connection. It stays open, and takes one call at a time, since it may have no pipeline. */
export async function borrowClient(given: PostgresClient, signal: AbortSignal): Promise<Connection> {
  const { client, giveBack } = await lend(given, signal);
  const status = (client as Client & { getTransactionStatus?(): string | null }).getTransactionStatus?.();
  if (!status || !client.connection) {
    giveBack(false);
    const message =
      "toPostgres() takes a URL, a Pool, or a Client that has connected. They must be from pg 8.23 or later.";
    throw new IntakeError("invalid_option", message);
  }
  // With no listener, a lost connection would end the process.
  const ignore = (): void => {};
  client.on("error", ignore);
  let [last, waiting, closed]: [Promise<unknown>, number, boolean] = [Promise.resolve(), 0, false];
  const calls = callsOf(client, (call) => {
    waiting++;
    const result = last
      .then(() => (closed || signal.aborted ? Promise.reject(new Error("the run has ended")) : call()))
      .finally(() => waiting--);
    last = result.catch(ignore);
    return result;
  });
  const close: Connection["close"] = async (rollback) => {
    if (closed) return;
    closed = true;
    signal.removeEventListener("abort", interrupt);
    let broken = isStuck();
    if (!broken && rollback) await last.then(() => client.query(rollback)).catch(() => (broken = true));
    if (!broken) client.off("error", ignore);
    giveBack(broken);
  };
  // A call may be waiting for a lock. A pool can end that client, and any other must be waited for.
  const isStuck = (): boolean => waiting > 0 && client !== given;
  const interrupt = (): void => void (isStuck() && close());
  signal.addEventListener("abort", interrupt);
  return { ...calls, nested: status !== "I", close };
}
