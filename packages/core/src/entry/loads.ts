// The record of loads, for the databases that keep one. It is not for users.
export { type History, type Load, type Mode, refuseNewer } from "../load/record.js";
export type { RowNotes } from "../sink/sink.js";
