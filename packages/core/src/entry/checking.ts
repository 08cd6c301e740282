// Checking a file's records one at a time, for the importer. It is not for users.
export { nextTurn } from "#platform";
export { missingColumns } from "../table/binding.js";
export { checkAnswers } from "../table/check-answers.js";
export { FileReader } from "../table/file-reader.js";
export { headersOf, mappingOf, metaOf, openQuestions } from "../table/inspect-mapping.js";
export { headerScorer } from "../table/match-headers.js";
export { RecordChecker } from "../table/parse-record.js";
export { type KnownValues, loadReferences } from "../table/references.js";
export { isExcused } from "../table/rules.js";
export { type Confidence, suggestValue, synonymsOf } from "../table/suggest.js";
export { ruleOfKey } from "../table/unique.js";
export { SpellingVotes } from "../table/votes.js";
