import { ambiguous, type Decoding, Failure } from "./decoding.js";
import { HOUR, offsetText, zoneOf } from "./zone.js";
import { zonesCalled } from "./zone-names.js";

const PICK = 'To take it anyway, set clockChange: "earlier" or "later" in the Table.';

/** The offset that an abbreviation with several meanings has in the Table's zone. */
export function offsetCalled(name: string, local: number, { timeZone }: Decoding): number | Failure {
  const meanings = zonesCalled(name) ?? [];
  const around: number[] = timeZone ? zoneOf(timeZone).around(local) : [];
  const fitting = meanings.find(([hours, , zones]) => around.includes(hours * HOUR) && zones?.test(timeZone ?? ""));
  if (fitting) return fitting[0] * HOUR;
  const offsets = meanings.map(([hours]) => offsetText(hours * HOUR));
  const listed = meanings.map(([, place], i) => `${offsets[i]} in ${place}`).join(" or ");
  const fix = "Set this column's timeZone in the Table to the zone that is meant.";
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
