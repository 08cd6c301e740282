import { localFiles } from "#host";
import { csv, tsv } from "../csv/format.js";
import { json, jsonl } from "../json/format.js";
import type { Place } from "../plugin/place.js";
import { places, registerBuiltIn } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";

/** Called as a Source or Sink is made, so that importing core does no work. */
export function registerCore(): void {
  registerBuiltIn([csv, tsv, jsonl, json]);
}

/** The Place that a path or URL names, among those that can do the job. A plain path is the host's. */
export function placeOf(location: string, can: (place: Place) => unknown, refusal: string): Place {
  const place = [...places(), localFiles].find((it) => can(it) && it.matches(location));
  if (place) return place;
  throw new IntakeError("unknown_format", `${refusal} ${location.split("://")[0]}:// here. See docs/connectors.md.`);
}
