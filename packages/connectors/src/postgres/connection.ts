import { messageOf, printable, systemCode } from "@intake/core/wording";
import type { Client, Connection as Wire } from "pg";
import { loadDriver } from "../driver/load-driver.js";

const CONNECT_MS = 30_000;

/** What `pg` has for COPY, and leaves out of its types. */
interface CopyWire extends Wire {
  sendCopyFromChunk(data: Buffer): void;
  endCopyFrom(): void;
}

/** One connection, with COPY. Calls are sent at once, with no wait for earlier ones, and run in order. */
export interface Connection {
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Runs one statement, and gives the number of rows that it wrote. */
  execute(sql: string, values?: unknown[]): Promise<number>;
  /** The same for statements among which is one `COPY … FROM STDIN`. */
  copy(sql: string, data: Buffer): Promise<number>;
  /** It is the application's, which has a transaction open on it. */
  nested?: boolean;
  /** `rollback` undoes what is still open, where the connection lives on. */
  close(rollback?: string): Promise<void>;
}

const NOT_IN_PG_HBA = "28000";

/** The URLs to try in turn. In libpq `prefer` and `allow` take TLS or none, while `pg` demands a verified certificate. */
function urlsToTry(url: string): string[] {
  const mode = /[?&]sslmode=([^&]*)/.exec(url)?.[1] ?? (/[?&]ssl=/.test(url) ? undefined : process.env.PGSSLMODE);
  if (mode !== "prefer" && mode !== "allow") return [url];
  const secure = /[?&]sslrootcert=/.test(url) ? "verify-ca" : "prefer";
  const modes = mode === "prefer" ? [secure, "disable"] : ["disable", secure];
  // The last of a repeated parameter counts.
  return modes.map((it) => `${url}${url.includes("?") ? "&" : "?"}uselibpqcompat=true&sslmode=${it}`);
}

async function firstClient(
  pg: typeof import("pg"),
  url: string,
  signal: AbortSignal,
  onError: (error: Error) => void,
): Promise<Client> {
  let failure: unknown;
  for (const connectionString of urlsToTry(url)) {
    try {
      const client = new pg.Client({
        connectionString,
        fallback_application_name: "intake",
        connectionTimeoutMillis: CONNECT_MS,
        pipeline: true,
        keepAlive: true,
        keepAliveInitialDelayMillis: CONNECT_MS,
      });
      const hangUp = (): void => void client.connection.stream.destroy();
      signal.throwIfAborted();
      signal.addEventListener("abort", hangUp);
      await client
        .on("error", onError)
        .connect()
        .finally(() => signal.removeEventListener("abort", hangUp));
      return client;
    } catch (error) {
      const noTls = messageOf(error).includes("does not support SSL");
      if (!noTls || !failure) failure = error;
      if (!noTls && systemCode(error) !== NOT_IN_PG_HBA) break;
    }
  }
  // It is not kept as the cause, since it may hold the URL.
  throw new Error(`no connection was made: ${printable(messageOf(failure)) || systemCode(failure)}`);
}

/** Connects. An abort closes the connection, even while it waits for a lock. */
export async function connect(url: string, signal: AbortSignal): Promise<Connection> {
  const { default: pg } = await loadDriver<{ default: typeof import("pg") }>("Postgres", "pg");
  let lost: unknown;
  const client = await firstClient(pg, url, signal, (error) => {
    lost ??= error;
  });
  lost = undefined;
  const close = (): Promise<void> => {
    signal.removeEventListener("abort", close);
    const ended = client.end();
    // By itself, `end` waits for every query that was sent.
    client.connection.stream.destroy();
    return ended;
  };
  signal.addEventListener("abort", close);
  const explain = (error: unknown): never => {
    throw lost ? new Error(`the connection was lost (${messageOf(lost)})`) : error;
  };
  return { ...callsOf(client, (call) => call().catch(explain)), close };
}

/** What can be asked of a client. Each call is made through `send`. */
export function callsOf(
  client: Client,
  send: <Result>(call: () => Promise<Result>) => Promise<Result>,
): Omit<Connection, "close"> {
  // An application's client may be from another copy of the driver.
  const { Query } = client.constructor as unknown as typeof import("pg");
  return {
    query: (sql, values) => send(() => client.query(sql, values)).then(({ rows }) => rows),
    execute: (sql, values) => send(() => client.query(sql, values)).then(({ rowCount }) => rowCount ?? 0),
    copy: (sql, data) =>
      send(
        () =>
          new Promise<number>((resolve, reject) => {
            const query = new Query(sql, (error, results) =>
              error
                ? reject(error)
                : resolve([results].flat().find(({ command }) => command === "COPY")?.rowCount ?? 0),
            );
            const sendStatements = query.submit.bind(query);
            // The data follows at once, with no wait for the server's go-ahead, so a batch costs one round trip and the server
            // works while the next is parsed. The protocol has the server drop data that follows a failed COPY.
            const submit = (wire: CopyWire): void => {
              wire.stream.cork();
              sendStatements(wire);
              wire.sendCopyFromChunk(data);
              wire.endCopyFrom();
              wire.stream.uncork();
            };
            client.query(Object.assign(query, { submit, handleCopyInResponse() {} }));
          }),
      ),
  };
}
