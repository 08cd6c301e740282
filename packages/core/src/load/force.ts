import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";

export const GUARDS = ["repeat", "shrink", "change", "outdated", "others"] as const;

/** A safe default that `force` can lift. docs/senders.md describes each. */
export type Guard = (typeof GUARDS)[number];

/** True lifts every guard. */
export type Force = boolean | readonly Guard[];

/** The guards that any of some `force` options lifts. */
export function liftedBy(...forces: (Force | undefined)[]): ReadonlySet<Guard> {
  const named = forces.flatMap((force) => (force === true ? GUARDS : force || []));
  const unknown = named.find((it) => !GUARDS.includes(it));
  if (unknown === undefined) return new Set(named);
  throw new IntakeError("invalid_option", `${quote(unknown)} is not a guard. The guards are ${GUARDS.join(", ")}.`);
}

/** How a message names the way past one guard. */
export const forcing = (guard: Guard): string => `\`force: ["${guard}"]\``;
