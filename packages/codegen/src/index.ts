export { type Choice, parseReviews, type Review, reviewLines } from "./draft/review.js";
export type { DraftField, DraftOptions } from "./draft/types.js";
