export { type Mark, marksOf, type ResolveOptions, resolveMark } from "./marks.js";
export { type Update, type UpdateOptions, updateModule } from "./update.js";
export { needsWrittenTypes, withWrittenTypes } from "./written-types.js";
