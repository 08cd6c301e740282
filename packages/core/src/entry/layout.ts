// Finding headers and footers, for formats that have rows and columns. It is not for users.
export { filledCount, isFilled } from "../detect/cells.js";
export { type Alternative, type Choice, choiceNeeded, choiceOf } from "../detect/choice.js";
export { classifyLine } from "../detect/classify-line.js";
export type {
  CharacterRange,
  Doubt,
  DoubtAnswer,
  Findings,
  Footer,
  Guess,
  LayoutPins,
  SheetChoice,
} from "../detect/findings.js";
export { FOOTER, findFooters } from "../detect/footers.js";
export { describeTable, findHeader, uniqueHeaders } from "../detect/header.js";
export { readTable, type TableBatch, type TableRequest, type TextRow } from "../detect/read-table.js";
export { hasBareLabel } from "../detect/totals.js";
