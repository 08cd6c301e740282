// A character too many or too few shifts every cell after it, and only the line's length shows that.

import type { Problem } from "../rejection/rejection.js";
import { counted } from "../rejection/wording.js";
import type { CharacterRange } from "../source/findings.js";
import type { LineLength } from "../source/source.js";

export const lengthOf = (line: string): number => [...line].length;

/** So many equal lines are no accident, even where the last column is text. */
const TELLING_LINES = 10;

/** What the records in the head show of a line's length. `typedEnd` says that the last column is a number or a date. */
export function lineLengthOf(
  lines: readonly string[],
  ranges: readonly CharacterRange[],
  typedEnd: boolean,
): LineLength {
  const [lastFrom, lastTo] = ranges.reduce((a, b) => (b[1] > a[1] ? b : a));
  const lengths = lines.map(lengthOf);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const alike = lines.filter((_, i) => lengths[i] === usual);
  if (alike.length > 1 && alike.length >= lines.length * 0.6 && usual >= lastTo) {
    // Where lines keep their trailing spaces, none may be shorter. Elsewhere one may lack its last columns.
    if (alike.some((line) => line.endsWith(" "))) return { usual, shortFrom: 1 };
    if (typedEnd || (alike.length >= TELLING_LINES && alike.length >= lines.length * 0.9))
      return { usual, shortFrom: lastFrom };
  }
  // A Table may take only the first columns of every line.
  const longer = lines.filter((line) => lengthOf(line.trimEnd()) > lastTo);
  return longer.length * 2 > lines.length ? {} : { most: lastTo };
}

/** Whether a line of so many characters needs a closer look. */
export const mayMisfit = (length: number, { usual, most }: LineLength): boolean =>
  length !== (usual ?? length) || length > (most ?? length);

export function wrongLength(
  line: string,
  bytes: number,
  { usual, shortFrom = 0, most }: LineLength,
): Problem | undefined {
  const [length, used] = [lengthOf(line), lengthOf(line.trimEnd())];
  const has = `This line has ${counted(length, "character")}`;
  if (most !== undefined && used > most) {
    return {
      code: "wrong_length",
      message: `${has}, and the last column ends at ${most}. Shorten it, or widen that column's at.`,
    };
  }
  if (usual === undefined || length === usual) return undefined;
  if (length < usual ? length < shortFrom : used <= usual && shortFrom > 1) return undefined;
  const fix =
    bytes === usual
      ? "Its columns were counted in bytes. Ask for the file in an encoding of one byte for each character, such as windows-1252."
      : "Its cells may have shifted. Pad or shorten the one that is at fault.";
  return { code: "wrong_length", message: `${has}, and the others have ${usual}. ${fix}` };
}
