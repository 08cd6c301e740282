import type { Upload } from "./choices.js";
import type { ImportOutcome } from "./outcome.js";

/** Takes an upload to the server, and gives what `receiveImport` answered. */
export type Send<Key extends string = string> = (upload: Upload<Key>) => Promise<ImportOutcome<Key>>;

/** Posts an upload as a form with the parts `file` and `choices`. `init` adds your own headers or credentials. */
export function postTo<Key extends string = string>(url: string | URL, init?: RequestInit): Send<Key> {
  return async ({ file, choices }) => {
    const body = new FormData();
    body.set("choices", JSON.stringify(choices));
    body.set("file", file);
    const response = await fetch(url, { ...init, method: "POST", body });
    const outcome = await response.json().catch(() => undefined);
    if (["imported", "rejected", "refused"].includes(outcome?.status)) return outcome;
    // A proxy in front of the server may have a lower limit than the server has.
    if (response.status === 413) return { status: "refused", reason: { code: "file_too_large" } };
    throw new Error(`The server answered ${response.status}, with no outcome of an import.`);
  };
}
