import { localFiles } from "#host";
import type { Place } from "../plugin/place.js";
import { places } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";

/** The Place that a path or URL names, among those that can do the job. A plain path is the host's. */
export function placeOf(location: string, can: (place: Place) => unknown, refusal: string): Place {
  const place = [...places(), localFiles].find((it) => can(it) && it.matches(location));
  if (place) return place;
  throw new IntakeError("unknown_format", `${refusal} ${location.split("://")[0]}:// here. See docs/nightly.md.`);
}
