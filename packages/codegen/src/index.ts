export { draftField, draftFields } from "./draft/field.js";
export { canDraft, type Draft, draftModule, draftTables, type SetDraft } from "./draft/module.js";
export { type Choice, editOf, parseReviews, type Review, reviewLines } from "./draft/review.js";
export type { DraftField, DraftOptions, FieldDraft, ImportedRow, ModuleDraft, TableDraft } from "./draft/types.js";
export { writeModule } from "./draft/write-module.js";
