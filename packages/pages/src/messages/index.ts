// What Intake says to the person who made a file. The supplier's page and the importer share it.

export type { Messages, OwnMessages } from "./catalogue.js";
export { type Cause, causeOf, isFileFault, type Stop, stopOf } from "./cause.js";
export type { Fact } from "./facts.js";
export { type Explanation, ImporterWording } from "./wording.js";
