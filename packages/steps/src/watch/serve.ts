import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { IntakeError } from "@intake/core";
import { messageOf, systemCode } from "@intake/core/wording";
import type { Metrics } from "./metrics.js";

/** Options for `serveMetrics`. */
export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  /** Loopback by default, since there is no authentication. */
  host?: string;
  /** While this is false, `/healthz` answers 503. */
  healthy?(): boolean;
}

/** A running server. It does not keep the process alive. */
export interface MetricsServer {
  /** The address of `/metrics`. */
  url: string;
  close(): void;
}

/** Serves `/metrics` and `/healthz`. */
export async function serveMetrics(metrics: Metrics, options: ServeOptions): Promise<MetricsServer> {
  const { port, host = "127.0.0.1", healthy = () => true } = options;
  const server = createServer((request, response) => {
    const answer = (status: number, text: string, type = "text/plain"): void =>
      void response.writeHead(status, { "content-type": type }).end(text);
    const path = request.url?.split("?")[0];
    if (path === "/healthz") return healthy() ? answer(200, "ok\n") : answer(503, "unhealthy\n");
    if (path !== "/metrics") return answer(404, "Try /metrics or /healthz.\n");
    metrics.text().then(
      (text) => answer(200, text, metrics.registry.contentType),
      (error) => answer(500, `${messageOf(error)}\n`),
    );
  });
  try {
    await once(server.listen(port, host).unref(), "listening");
  } catch (cause) {
    const reason = systemCode(cause) === "EADDRINUSE" ? "it is in use" : messageOf(cause);
    throw new IntakeError(
      "metrics_not_served",
      `Metrics cannot be served on port ${port} of ${host}: ${reason}. Choose another port or host.`,
      { cause },
    );
  }
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/metrics`,
    close: () => server.close().closeAllConnections(),
  };
}
