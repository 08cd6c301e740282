import type { Problem, Records } from "@intake/core";
import { garbledPattern, type Spans, sliceOf } from "@intake/core/reading";

const GARBLED = /* @__PURE__ */ garbledPattern() as RegExp;
/** The UTF-8 of two characters that could be garbled, as Latin-1. Most batches have none. */
const MAY_BE_GARBLED = /\xc3[\x82-\xb0][\xc2\xc5\xc6\xcb\xe2]/;

/** Small enough for V8 to make its text cheaply. */
const STRETCH = 100_000;

function mayBeGarbled(spans: Spans): boolean {
  for (let at = 0; at < spans.next; at += STRETCH)
    if (MAY_BE_GARBLED.test(sliceOf(spans, at, Math.min(at + STRETCH + 2, spans.next)))) return true;
  return false;
}

const isGarbled = (value: unknown): boolean =>
  typeof value === "string"
    ? GARBLED.test(value)
    : !!value && typeof value === "object" && Object.values(value).some(isGarbled);

export const GARBLED_TEXT: Problem = {
  code: "garbled_text",
  message:
    'A cell has characters such as "Ã¼", which is how UTF-8 looks once it has been read in another encoding. The file was saved that way, so ask for it again.',
};

/** Those of some records that have text which was garbled before it was saved. */
export function garbledRecords(records: Records, sound: readonly number[]): number[] {
  if (records.spans && !mayBeGarbled(records.spans)) return [];
  return sound.filter((record) => isGarbled(records.object(record)));
}
