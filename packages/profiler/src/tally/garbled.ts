import type { Problem, Records } from "@intake/core";
import { garbledPattern } from "@intake/core/reading";

const GARBLED = /* @__PURE__ */ garbledPattern() as RegExp;
/** The UTF-8 of two characters that could be garbled, as Latin-1. Most batches have none. */
const MAY_BE_GARBLED = /\xc3[\x82-\xb0][\xc2\xc5\xc6\xcb\xe2]/;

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
  if (records.spans && !MAY_BE_GARBLED.test(records.spans.text)) return [];
  return sound.filter((record) => isGarbled(records.object(record)));
}
