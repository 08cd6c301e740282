// What Intake's other packages build on. It is not for users, and changes without notice.
export { type DateReading, formatOfOrder, likelyOrders, orderOfFormat, readDate } from "./cell/date.js";
export { cellDecoder, MISSING } from "./cell/decode.js";
export { dateDecoder, ORDER_NAMES } from "./cell/decode-date.js";
export { numberDecoder } from "./cell/decode-number.js";
export { type Decoding, Failure, type Votes } from "./cell/decoding.js";
export { describeField, fieldsOf, isDateKind } from "./cell/field.js";
export { decimalFromBytes, integerFromBytes } from "./cell/from-bytes.js";
export { exactNumber, type NumberReading, readNumber } from "./cell/number.js";
export { isPlainObject, parseJson } from "./cell/parse-json.js";
export {
  noEvidence,
  noteDate,
  noteNumber,
  type Spelling,
  type SpellingEvidence,
  settleSpellings,
} from "./cell/spelling.js";
export { readTime } from "./cell/time.js";
export { mayGroupByPoints } from "./cell/unit.js";
export { isNullMarker, isPlainNull, readBoolean } from "./cell/words.js";
export { csvCell } from "./csv/encoder.js";
export { guard } from "./csv/formula.js";
export { extensionOf } from "./file/extension.js";
export type { Connectors, Format } from "./file/formats.js";
export { openQuarantine } from "./file/from-quarantine.js";
export { datedName } from "./file/move-aside.js";
export { writeWhole } from "./file/path-target.js";
export { fileIdentity, statOf } from "./file/real-path.js";
export { createFile } from "./file/sinks.js";
export { openFiles } from "./file/sources.js";
export { hiddenBeside, randomName, Staging } from "./file/staging.js";
export { createFolder } from "./file/to-folder.js";
export { isShownWhole, SHEET_COLUMNS, sheetHeaders, sheetRow } from "./quarantine/sheet.js";
export { inputChanged, messageOf, systemCode } from "./rejection/error.js";
export { counted, detached, printable, quote, quoteList, shorten, toJson } from "./rejection/wording.js";
export { fingerprint, planFingerprint } from "./run/fingerprint.js";
export { intakesOf, isDivisible, type Plan, sourcesOf } from "./run/plan.js";
export { readBatches } from "./run/read-batches.js";
export { FLAG_BITS, FLAGS, type Spans } from "./scan/spans.js";
export { guessStart } from "./shard/find-start.js";
export { mergeInOrder } from "./shard/in-order.js";
export { planShards } from "./shard/merge.js";
export { ShardRunner } from "./shard/runner.js";
export type { Shard, ShardPool, ShardResult } from "./shard/shard.js";
export { readStretch, type Stretch } from "./shard/stretch.js";
export { shardPerformer, ThreadPool } from "./shard/thread-pool.js";
export { type Performer, Threads } from "./shard/threads.js";
export { ByteBuilder } from "./sink/byte-builder.js";
export { EncodedRows, type LineFormat, takingLines } from "./sink/encoded-rows.js";
export { fieldsFor, notFinite } from "./sink/encoded-sink.js";
export type { ByteWriter, Target } from "./sink/target.js";
export { filledCount, isFilled } from "./source/cells.js";
export { classifyLine } from "./source/classify-line.js";
export { tooManyColumns } from "./source/feed.js";
export { FOOTER, findFooters } from "./source/footers.js";
export { describeTable, findHeader, uniqueHeaders } from "./source/header.js";
export { type ByteSource, type OpenBytes, readFault } from "./source/input.js";
export { limitsOf } from "./source/limits.js";
export { listRecords, type RecordEntry } from "./source/listed-records.js";
export { settleLayout, soundRecords } from "./source/settle-layout.js";
export { type Body, filesOf, type Position } from "./source/source.js";
export { loadEncoding } from "./source/supply.js";
export { hasBareLabel } from "./source/totals.js";
export { refuseWrongFile } from "./source/wrong-file.js";
export { headerWords, styleHeader } from "./stage/transforms.js";
export { forEachLimited, retry, unlessAborted } from "./stage/waiting.js";
export { milliseconds } from "./stage/window.js";
export { type Binding, type BoundColumn, bind, cellOf, wantedHeaders } from "./table/binding.js";
export { wantOf } from "./table/inspect.js";
export { headerSimilarity, looseHeader, matchHeaders } from "./table/match-headers.js";
export { MASK, mask } from "./table/sensitive.js";
export type { ColumnSpec, TableSpec } from "./table/spec.js";
export { isTable, specOf } from "./table/table.js";
