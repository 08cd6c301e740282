import type { Want } from "../source/source.js";
import { dialectGuesses } from "./dialect/evidence.js";
import { headerFindings } from "./header/evidence.js";

const EXPLAINER = { dialectGuesses, headerFindings };

export type Explained = Want & { explain?: typeof EXPLAINER };

/** Asks for the evidence of each guess too, in the Layout's `findings`. A run shows none, so its bundle does without. */
export const explained = (want: Want): Explained => ({ ...want, explain: EXPLAINER });
