import { loadDriver } from "@intake/connectors/driver";
import { IntakeError } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import { messageOf, systemCode } from "@intake/core/wording";
import type { Redis } from "ioredis";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

/** A connection to Redis, and the queue library that was loaded with it. */
export interface Connection {
  bullmq: typeof import("bullmq");
  client: Redis;
  /** The address without its password. */
  name: string;
}

const load = <Driver>(name: string): Promise<Driver> => loadDriver("A run on Redis", name, "bullmq ioredis");

function nameOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.host && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname))
    return `${url.protocol}//${url.host}${url.pathname}`;
  // The address is not repeated, since a password may be in it.
  throw new IntakeError("invalid_option", "The Redis address must be a URL, such as redis://127.0.0.1:6379.");
}

/** Fails at once where Redis cannot be reached now. Later it reconnects, and commands wait for that. */
export async function connect(address: string): Promise<Connection> {
  const name = nameOf(address);
  const [bullmq, { Redis }] = await Promise.all([
    load<Connection["bullmq"]>("bullmq"),
    load<typeof import("ioredis")>("ioredis"),
  ]);
  const client = new Redis(address, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 100,
  });
  // `connect` itself only says that the connection closed. The reason comes as an event.
  let reason: unknown;
  client.on("error", (error) => {
    reason ??= error;
  });
  const timeout = AbortSignal.timeout(CONNECT_MS);
  try {
    await unlessAborted(client.connect(), timeout);
    if (reason) throw reason;
  } catch (cause) {
    client.disconnect();
    const why = reason
      ? messageOf(reason) || systemCode(reason)
      : timeout.aborted
        ? "it does not answer"
        : messageOf(cause);
    throw new IntakeError(
      "redis_unreachable",
      `Redis at ${name} cannot be used: ${why?.replace(/\.$/, "")}. Check that it is running, and the address and password.`,
      { cause: reason ?? cause },
    );
  }
  return { bullmq, client, name };
}

/** Lets the commands that were sent finish, unless Redis is away. */
export async function disconnect({ client }: Connection): Promise<void> {
  if (client.status === "ready") await unlessAborted(client.quit(), AbortSignal.timeout(CONNECT_MS)).catch(() => {});
  client.disconnect();
}
