import { ambiguous, type Decoding, Failure } from "./decoding.js";
import { offsetText, zoneOf } from "./zone.js";
import { zonesCalled } from "./zone-names.js";

const PICK = 'To take it anyway, set clockChange: "earlier" or "later" in the Table.';

/** The offset that an abbreviation with several meanings has in the Table's zone. */
export function offsetCalled(name: string, local: number, { timeZone }: Decoding): number | Failure {
  const meanings = zonesCalled(name) ?? [];
  const around = timeZone ? zoneOf(timeZone).around(local) : [];
  const fitting = meanings.find(([, offset]) => around.some((it) => it === offset));
  if (fitting) return fitting[1];
  const listed = meanings.map(([place, offset]) => `${offsetText(offset)} in ${place}`).join(" or ");
  const fix = timeZone ? `${timeZone} has none of these then.` : "Set timeZone in the Table to the zone that is meant.";
  const offsets = meanings.map(([, offset]) => offsetText(offset));
  return ambiguous("zone", `could be in several zones: ${name} is ${listed}. ${fix}`, offsets);
}

/** The offset under which to read a local time in a zone. */
export function offsetIn(timeZone: string, local: number, { clockChange }: Decoding): number | Failure {
  const zone = zoneOf(timeZone);
  const offsets = zone.offsetsOf(local);
  if (offsets.length === 1) return offsets[0];
  // The larger offset gives the earlier moment.
  if (clockChange) return (clockChange === "earlier" ? Math.max : Math.min)(...zone.around(local));
  return offsets.length === 0
    ? new Failure("skipped_time", `never was in ${timeZone}, where the clocks went forward. ${PICK}`)
    : ambiguous("time", `came twice in ${timeZone}, where the clocks went back. ${PICK}`, ["earlier", "later"]);
}
