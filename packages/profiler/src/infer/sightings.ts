import { MASK, shorten } from "@intake/core/wording";
import { earliest, type FirstSeen, type FormTally } from "../tally/form-tally.js";
import type { Sighting } from "../types.js";

/** What a Sighting needs to know of each file of a profile. */
export interface SightedFile {
  source: string;
  /** The line of its first record. */
  firstLine: number;
}

export const firstIn = (forms: readonly FormTally[]): FirstSeen[] => earliest(forms.flatMap(({ first }) => first));

export const shownAs = ({ cell, written }: FirstSeen): string => shorten(written ?? String(cell));

/** The first cells of some Forms. One that looks private is masked in any column, as it may have slipped there. */
export function sightingsOf(forms: readonly FormTally[], files: readonly SightedFile[], masked: boolean): Sighting[] {
  const hidden = new Set(forms.flatMap(({ looks, first }) => (looks || masked ? first : [])));
  return firstIn(forms).map((seen) => {
    const { source, firstLine } = files[seen.file];
    return {
      ...(files.length > 1 && { source }),
      line: seen.line,
      ...(seen.line - firstLine !== seen.record - 1 && { record: seen.record }),
      cell: hidden.has(seen) ? MASK : shownAs(seen),
    };
  });
}
