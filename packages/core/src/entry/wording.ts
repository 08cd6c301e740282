// Values, counts and failures as messages show them. It is not for users.
export { asIntakeError, inputChanged, messageOf, systemCode } from "../rejection/error.js";
export { noReport } from "../rejection/report.js";
export { counted, detached, isEmpty, printable, quote, quoteList, shorten, toJson } from "../rejection/wording.js";
export { styleHeader } from "../stage/transforms.js";
export { headerWords } from "../table/header-words.js";
export { MASK } from "../table/sensitive.js";
