import type { Place } from "@intake/core";
import { type ByteSource, IntakeError } from "@intake/core";

/** How to download. */
export interface HttpOptions {
  /** Sent to the URL's own origin only, never to one that it redirects to. */
  headers?: Record<string, string>;
  /** How long the server may stay silent, before it answers or within the body. 30 s by default. */
  timeoutMs?: number;
  /** Tries after the first, for a failed connection and for status 408, 429, 500, 502, 503 and 504. 4 by default. */
  retries?: number;
  /** The wait before the first retry, which doubles each time. 500 ms by default. `Retry-After` comes first. */
  retryDelayMs?: number;
}

/** A download's bytes. Their name is the URL without its user, password and query, any of which may be a secret. */
export function httpBytes(location: string | URL, options: HttpOptions = {}): ByteSource {
  const url = URL.canParse(String(location)) ? new URL(location) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new IntakeError(
      "invalid_url",
      "This is not a valid http:// or https:// URL. In a password, write /, ? and # as %2F, %3F and %23.",
    );
  }
  const name = url.origin + url.pathname;
  return { name, open: async ({ signal }) => (await import("./download.js")).download(url, name, options, signal) };
}

export const http: Place = { name: "http", matches: (location) => /^https?:\/\//i.test(location), bytes: httpBytes };
