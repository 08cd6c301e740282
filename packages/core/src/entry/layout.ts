// Finding headers and footers, for formats that have rows and columns. It is not for users.
export { isFilled } from "../detect/cells.js";
export { hasBareLabel } from "../detect/footer/totals.js";
export { FOOTER } from "../detect/footers.js";
export { uniqueHeaders } from "../detect/header/names.js";
export type { TextRow } from "../detect/lines.js";
export type { TableRequest } from "../detect/open-table.js";
export { readTable, type TableBatch } from "../detect/read-table.js";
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
