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
  /** Runs statements among which is one `COPY … FROM STDIN`. */
  copy(sql: string, data: Buffer): Promise<void>;
  /** A transaction that is still open is rolled back. */
  close(): Promise<void>;
}

/** Connects. An abort closes the connection, even while it waits for a lock. */
export async function connect(url: string, signal: AbortSignal): Promise<Connection> {
  const { default: pg } = await loadDriver<typeof import("pg")>("Postgres", "pg");
  let client: Client;
  let lost: unknown;
  try {
    client = new pg.Client({
      connectionString: url,
      fallback_application_name: "intake",
      connectionTimeoutMillis: CONNECT_MS,
      pipeline: true,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECT_MS,
    });
    client.on("error", (error) => {
      lost ??= error;
    });
    await client.connect();
  } catch (error) {
    // It is not kept as the cause, since it may hold the URL.
    throw new Error(`no connection was made: ${printable(messageOf(error)) || systemCode(error)}`);
  }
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

  return {
    query: (sql, values) => client.query(sql, values).then(({ rows }) => rows, explain),
    copy: (sql, data) =>
      new Promise<void>((resolve, reject) => {
        const query = new pg.Query(sql, (error) => (error ? reject(error) : resolve()));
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
      }).catch(explain),
    close,
  };
}
