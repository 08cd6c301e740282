export type { DateOrder } from "./cell/date.js";
export type { CountFormat } from "./cell/date-count.js";
export { type DecimalOptions, decimal } from "./cell/decimal.js";
export type { Field, FieldKind } from "./cell/field.js";
export type { Language } from "./cell/months.js";
export type { DecimalMark } from "./cell/number.js";
export type { ColumnOptions } from "./cell/options.js";
export { ExactNumber } from "./cell/parse-json.js";
export { fromQuarantine } from "./file/from-quarantine.js";
export { fromRecords, type RecordsOptions } from "./file/from-records.js";
export { type Output, toCsv, toFile, toJsonl } from "./file/sinks.js";
export { fromCsv, fromFile, fromJson, fromJsonl } from "./file/sources.js";
export { toFolder } from "./file/to-folder.js";
export type { Guard } from "./load/force.js";
export { type Job, type RunOptions, together } from "./pipeline/job.js";
export { type Parsed, type ParseError, type ParseOptions, parse } from "./pipeline/parse.js";
export { type Branch, concat, type Pipeline, pipeline, type RecordPipeline, type With } from "./pipeline/pipeline.js";
export type { Format, FormatInput, RawReader } from "./plugin/format.js";
export type { Place } from "./plugin/place.js";
export { register } from "./plugin/registry.js";
export type { QuarantineEntry } from "./quarantine/entry.js";
export type { ReplayOptions } from "./quarantine/replay.js";
export type { Code, Codes } from "./rejection/codes.js";
export { IntakeError } from "./rejection/error.js";
export type { Problem } from "./rejection/rejection.js";
export type {
  Changes,
  InputFile,
  ProblemCount,
  ProblemExample,
  Report,
  SkippedLines,
  Unmet,
} from "./rejection/report.js";
export type { MaxInvalid } from "./run/budget.js";
export type { CheckpointOptions, Progress, RowsOptions, ThreadOptions } from "./run/options.js";
export { toNowhere } from "./run/to-nowhere.js";
export type { Outcome, Refusal, Sink, SinkContext, Writer } from "./sink/sink.js";
export type { ByteWriter, Target } from "./sink/target.js";
export { toArray } from "./sink/to-array.js";
export type { FolderOptions, WriteOptions } from "./sink/write-options.js";
export { type Alternative, type Choice, choiceNeeded, choiceOf } from "./source/choice.js";
export type {
  Doubt,
  DoubtAnswer,
  Findings,
  Footer,
  Guess,
  LayoutPins,
  SheetChoice,
} from "./source/findings.js";
export type { ByteSource, Input, OpenBytes, RandomAccess } from "./source/input.js";
export type { Limits } from "./source/limits.js";
export { listRecords, type RecordEntry } from "./source/listed-records.js";
export type { ReadOptions } from "./source/read-options.js";
export type { Damage, Dialect, Layout, Position, RawRecord, Records, Source, Want } from "./source/source.js";
export type { TextLine } from "./source/text-lines.js";
export type { RowOrigin } from "./stage/batch.js";
export type { EnrichOptions, LookupKey } from "./stage/enrich.js";
export { type LongRow, type PivotOptions, pivotLong } from "./stage/pivot.js";
export type { RowCallback } from "./stage/row-stages.js";
export {
  drop,
  type HeaderStyle,
  keep,
  mapCells,
  normalizeHeaders,
  rename,
  type Transform,
} from "./stage/transforms.js";
export type { CountWindow, Duration, TimeWindow, WindowBounds } from "./stage/window.js";
export type { FieldMapping, Inspection, OpenQuestion, SampleRecord } from "./table/inspect.js";
export type {
  Answers,
  Expect,
  OptionsFor,
  Reference,
  TableOptions,
  TableReference,
  Warning,
} from "./table/options.js";
export { type SpellingFault, spellingFaultsOf } from "./table/spelling-fault.js";
export type { Confidence } from "./table/suggest.js";
export { defineTable, type ParseResult, type Table } from "./table/table.js";
