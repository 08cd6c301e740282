import type { CellType } from "../cell-type.js";
import { Failure } from "../decoding.js";
import { withPlainNumbers } from "../parse-json.js";
import { readBoolean, readBooleanWord } from "../words.js";

const NOT_A_BOOLEAN = new Failure("invalid_boolean", "is not true/false, yes/no, y/n or 1/0.");
const TERSE_BOOLEANS: Record<string, boolean> = { 1: true, 0: false, t: true, T: true, f: false, F: false };

export function decodeBoolean(given: unknown): boolean | Failure {
  const cell = withPlainNumbers(given);
  if (typeof cell === "boolean") return cell;
  if (typeof cell === "object") return NOT_A_BOOLEAN;
  const text = String(cell);
  return (text.length === 1 ? TERSE_BOOLEANS[text] : undefined) ?? readBooleanWord(text)?.value ?? NOT_A_BOOLEAN;
}

export const booleanType: CellType = {
  family: "boolean",
  recognises: (cell) => readBoolean(cell) !== undefined,
  decoder: () => decodeBoolean,
};
