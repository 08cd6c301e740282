import type { Family } from "./field.js";
import { CELL_TYPES, recognise } from "./types.js";
import { isNullMarker } from "./words.js";

/** The family that a cell looks like, with no Table to say what it is. It is enough to tell a header or a footer from data. */
export type CellKind = Family | "empty";

export function kindOfCell(untrimmed: string): CellKind {
  const cell = untrimmed.trim();
  return cell === "" || isNullMarker(cell) ? "empty" : CELL_TYPES[recognise(cell)].family;
}
