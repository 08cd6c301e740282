// The record of loads, for the databases that keep one, and what the command needs to set up a load. It is not for users.
export { innerExtension } from "../file/extension.js";
export { FAILURES_VERSION, type Failure, type KeepsFailures } from "../load/failure.js";
export { optionsOf, pairsOf } from "../load/feed.js";
export { type FeedState, feedStates, type Happenings } from "../load/feed-states.js";
export { type Force, forcing, GUARDS, liftedBy } from "../load/force.js";
export { type Counted, type History, type Load, MODES, refuseNewer, type Sample } from "../load/record.js";
export { places } from "../plugin/registry.js";
export { isReplay } from "../quarantine/replay.js";
export { sinksOf } from "../run/plan.js";
export type { RejectedKey, RowFeed } from "../sink/context.js";
export type { RowNotes } from "../sink/sink.js";
export { typeOfConstant, withConstants } from "../table/constant-field.js";
export { decodeGiven, outputOf } from "../table/scope.js";
