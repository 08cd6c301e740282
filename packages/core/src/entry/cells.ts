// Every meaning of a cell, for the packages that profile, draft and store them. It is not for users.

export type { CellType, Family, Storage } from "../cell/cell-type.js";
export { type DateReading, formatOfOrder, likelyOrders, orderOfFormat, readDate } from "../cell/date.js";
export { atScale, compareDecimals, fromUnits, placesOf, plainDecimal, unitsOf } from "../cell/decimal-text.js";
export { cellDecoder, MISSING } from "../cell/decode.js";
export { dateDecoder, ORDER_NAMES } from "../cell/decode-date.js";
export { numberDecoder } from "../cell/decode-number.js";
export { type Decoding, Failure, type Votes } from "../cell/decoding.js";
export type { TypeName } from "../cell/field.js";
export { describeField, fieldsOf, isDateKind } from "../cell/field.js";
export { decimalFromBytes, integerFromBytes } from "../cell/from-bytes.js";
export { exactNumber, type NumberReading, readNumber } from "../cell/number.js";
export { isPlainObject, parseJson } from "../cell/parse-json.js";
export type { Spelling } from "../cell/spelling.js";
export { readTime } from "../cell/time.js";
export { CELL_TYPES, recognise, storageOf, typeNameOf, typeOf } from "../cell/types.js";
export { mayGroupByPoints } from "../cell/unit.js";
export { isNullMarker, isPlainNull, readBoolean } from "../cell/words.js";
export {
  noEvidence,
  noteDate,
  noteNumber,
  type SpellingEvidence,
  settleSpellings,
} from "../detect/spelling/evidence.js";
