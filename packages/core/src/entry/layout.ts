// Finding headers and footers, for formats that have rows and columns. It is not for users.

export { uniqueHeaders } from "../detect/header/names.js";
export type { TableRequest } from "../detect/open-table.js";
export { readTable, type TableBatch } from "../detect/read-table.js";
export { isFilled } from "../fate/cells.js";
export { labelIn } from "../fate/labels.js";
export type { TextRow } from "../fate/lines.js";
export { type Alternative, type Choice, choiceNeeded, choiceOf } from "../source/choice.js";
export type {
  CellPins,
  CharacterRange,
  Doubt,
  DoubtAnswer,
  Findings,
  Footer,
  Guess,
  LayoutPins,
  SheetChoice,
} from "../source/findings.js";
