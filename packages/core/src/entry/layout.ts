// Finding headers and footers, for formats that have rows and columns. It is not for users.
export { filledCount, isFilled } from "../detect/cells.js";
export { classifyLine } from "../detect/classify-line.js";
export { FOOTER, findFooters } from "../detect/footers.js";
export { describeTable, findHeader, uniqueHeaders } from "../detect/header.js";
export { hasBareLabel } from "../detect/totals.js";
