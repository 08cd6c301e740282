// The record of loads, for the databases that keep one, and what the command needs to set up a load. It is not for users.
export { innerExtension } from "../file/extension.js";
export { type History, type Load, refuseNewer } from "../load/record.js";
export { places } from "../plugin/registry.js";
export { sinksOf } from "../run/plan.js";
export type { RowNotes } from "../sink/sink.js";
