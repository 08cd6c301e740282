import type { FileTally } from "../tally/file.js";
import type { FileProfile } from "../types.js";

/** What a file's closing lines say of it, where that is true and no chance. */
export function closingOf({ closing }: FileTally): FileProfile["closing"] {
  const addsUp = [...new Set(closing.flatMap((it) => it.addsUp ?? []))];
  const counts = closing.some(({ countAgrees }) => countAgrees);
  return addsUp.length > 0 || counts ? { addsUp, counts } : undefined;
}
