/** How to download. */
export interface HttpOptions {
  /** Sent to the URL's own origin only, never to one that it redirects to. */
  headers?: Record<string, string>;
  /** How long the server may stay silent, before it answers or within the body. 30 s by default. */
  timeoutMs?: number;
  /** Tries after the first, for a failed connection and for status 408, 429, 500, 502, 503 and 504. 4 by default. */
  retries?: number;
  /**
   * The wait before the first retry, which doubles each time. 500 ms by default. `Retry-After` comes first, and one of
   * over 5 minutes fails the run.
   */
  retryDelayMs?: number;
}
