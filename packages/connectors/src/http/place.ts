import { type ByteSource, IntakeError, type Place } from "@intake/core";
import type { HttpOptions } from "./options.js";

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
