export type { Messages, OwnMessages } from "@intake/pages/messages";
export { byLabel } from "./by-label.js";
export type { LanguageOptions } from "./session/fields.js";
export type { RowFilter } from "./session/rows.js";
export { type ImportSession, type SessionOptions, startImport } from "./session/session.js";
export type {
  ColumnMatch,
  ImportState,
  ProblemGroup,
  Question,
  RowError,
  RowView,
  SavedAnswers,
  SplitExample,
  Summary,
  UnmatchedWord,
} from "./session/state.js";
export { templateFor } from "./session/template.js";
export type { Choices, SplitPoint, Upload } from "./upload/choices.js";
export type { ImportOutcome, ImportWarning, Preview } from "./upload/outcome.js";
export { type ReceiveOptions, receiveImport, type UploadParts } from "./upload/receive.js";
export { type RefusedRow, RowsRefused, type SaveContext } from "./upload/save.js";
export { postTo, type Send } from "./upload/send.js";
export type { UploadLimits } from "./upload/source.js";
