// Checking a file's records one at a time, for the importer. It is not for users.

export { openLane } from "../direct/lane.js";
export { stagesOf } from "../run/plan.js";
export { BatchReader } from "../stage/batch-reader.js";
export { checkAnswers } from "../table/check-answers.js";
export { FileReader } from "../table/file-reader.js";
export { ANSWERED_BY, headersOf, mappingOf } from "../table/inspect-mapping.js";
export type { KnownValues } from "../table/known-values.js";
export { headerScorer } from "../table/match-headers.js";
export { metaOf } from "../table/meta.js";
export { RecordChecker } from "../table/parse-record.js";
export { loadReferences } from "../table/references.js";
export { isExcused } from "../table/rules.js";
export { type Seeker, type Suggestion, suggestHeaders, suggestValue, sureValue, synonymsOf } from "../table/suggest.js";
export { ruleOfKey } from "../table/unique.js";
export { SpellingVotes } from "../table/votes.js";
