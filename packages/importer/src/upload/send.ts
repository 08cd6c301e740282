import type { Upload } from "./choices.js";
import type { ImportOutcome } from "./outcome.js";

/**
 * Takes an upload to the server, and gives what `receiveImport` answered. `signal` is aborted when the customer cancels.
 * Where the server answered something else, throw an error that has the HTTP `status`.
 */
export interface Send<Key extends string = string> {
  (upload: Upload<Key>, options?: { signal: AbortSignal }): Promise<ImportOutcome<Key>>;
  /** The file goes in one request to the server, so the size that it takes can be tried. `postTo` sets it. */
  direct?: boolean;
}

/** Posts an upload as a form with the parts `file` and `choices`. `init` adds your own headers or credentials. */
export function postTo<Key extends string = string>(url: string | URL, init?: RequestInit): Send<Key> {
  const send: Send<Key> = async ({ file, choices }, options) => {
    const body = new FormData();
    body.set("choices", JSON.stringify(choices));
    body.set("file", file);
    const signal = AbortSignal.any([init?.signal, options?.signal].filter((it) => it != null));
    const response = await fetch(url, { ...init, method: "POST", body, signal });
    const outcome = await response.json().catch(() => undefined);
    if (["imported", "previewed", "rejected", "refused"].includes(outcome?.status)) return outcome;
    const { status } = response;
    throw Object.assign(new Error(`The server answered ${status}, with no outcome of an import.`), { status });
  };
  send.direct = true;
  return send;
}
