// Whether what a formula has stored is its result. Nothing is ever computed.
import { latin1Text } from "@intake/core/reading";
import type { Biff } from "./biff.js";

/** The last two bytes of a result that is no number. Its first byte then says what it is. */
export const NO_NUMBER = 0xffff;
export const [IS_TEXT, IS_BOOLEAN, IS_ERROR, IS_EMPTY] = [0, 1, 2, 3];
const COMPUTE_ON_LOAD = 2;

/** CONCATENATE, TEXT, LEFT, TRIM and the other functions that give only text, by their numbers. */
const TEXT_FUNCTIONS = [13, 14, 30, 31, 48, 111, 112, 113, 114, 115, 116, 118, 119, 120, 130, 162, 219, 336];
// biome-ignore lint/suspicious/noControlCharactersInRegex: tokens are bytes
const LAST_CALL = /(?:[!Aa]|["Bb][\x01-\x1e])(.)([\0\x01])$/s;
/** A text of one byte for each character, which has none of the tokens' own. */
const TEXT = String.raw`\x17.\0[^\0-\x1f]*`;
/** A text, an `&`, or an IF whose two branches are texts. */
const ENDS_IN_TEXT = new RegExp(
  String.raw`^${TEXT}$|\x08$|\x19\x02..${TEXT}\x19\x08..${TEXT}\x19\x08..["Bb]\x03\x01\0$`,
  "s",
);

// Each of these takes a cursor that stands at a formula's result.

export const isZero = (biff: Biff): boolean => [0, 2, 4, 6].every((at) => biff.peekShort(at) === 0);

/** What a library stores for a formula that it cannot compute: an empty text, or 0 and a request to compute it. */
export const isPlaceholder = (biff: Biff): boolean =>
  biff.peekShort(6) === NO_NUMBER
    ? (biff.peekShort(0) & 0xff) === IS_EMPTY
    : isZero(biff) && (biff.peekShort(8) & COMPUTE_ON_LOAD) > 0;

/**
 * Whether a formula's last step can give only text. LibreOffice stores 0 for a text that it took over from an .xlsx and
 * did not compute itself.
 */
export function givesText(tokens: Uint8Array): boolean {
  const text = latin1Text(tokens);
  const [call, low, high] = LAST_CALL.exec(text.slice(-4)) ?? [];
  return (!!call && TEXT_FUNCTIONS.includes(low.charCodeAt(0) + 256 * high.charCodeAt(0))) || ENDS_IN_TEXT.test(text);
}
