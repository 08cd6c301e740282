// Every meaning of a cell, for the packages that profile, draft and store them. It is not for users.

export { unarmour } from "../cell/armour.js";
export { COUNTERPARTS, type Storage, storageOf } from "../cell/counterparts.js";
export { type DateReading, formatOfOrder, isOpenYear, likelyOrders, readDate } from "../cell/date.js";
export { dotNetCount, readCount } from "../cell/date-count.js";
export { orderOfFormat } from "../cell/date-pattern.js";
export { atScale, compareDecimals, fromUnits, placesOf, plainDecimal, unitsOf } from "../cell/decimal-text.js";
export { cellDecoder, MISSING } from "../cell/decode.js";
export { dateDecoder } from "../cell/decode-date.js";
export { ORDER_NAMES } from "../cell/decode-day.js";
export { numberDecoder, readWithUnit } from "../cell/decode-number.js";
export { type Decoding, Failure } from "../cell/decoding.js";
export { definitionOf, innermost } from "../cell/definition.js";
export type { Family, TypeName } from "../cell/field.js";
export { describeField, fieldsOf, isDateKind } from "../cell/field.js";
export { itemsOf } from "../cell/nested.js";
export { changesAsNumber, exactNumber, isRoundedCode, type NumberReading, readNumber } from "../cell/number.js";
export { optionsThat } from "../cell/options.js";
export { isPlainObject, parseJson, withPlainNumbers } from "../cell/parse-json.js";
export { foldWord, hasDigit } from "../cell/script.js";
export { inProportion, type Spelling } from "../cell/spelling.js";
export { readTime } from "../cell/time.js";
export { CELL_TYPES, typeNameOf, typeOf } from "../cell/types.js";
export { mayGroupByPoints } from "../cell/unit.js";
export type { Votes } from "../cell/votes.js";
export { BOOLEAN_WORDS, isErrorCell, isNullMarker, isPlainNull, readBoolean, readBooleanWord } from "../cell/words.js";
export {
  noEvidence,
  noteDate,
  noteNumber,
  type SpellingEvidence,
  settleSpellings,
} from "../detect/spelling/evidence.js";
