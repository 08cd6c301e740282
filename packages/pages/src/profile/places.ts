import type { Issue } from "@intake/profiler";
import { type Content, fileText, html } from "../page/html.js";
import { figure } from "../page/numbers.js";

type ShortName = (source: string) => string;

/** Where a record is. Its number is added where its line does not lead to it. */
export function placeOf({ source, line, record }: Issue["sightings"][number], shortName: ShortName): Content {
  const number = record !== undefined && ` (record ${record})`;
  return [source === undefined ? `line ${line}` : [fileText(shortName(source)), `:${line}`], number];
}

/** How often an issue occurs, and its first places, unless its message has said all that. */
export function placesOf({ count, sightings, message }: Issue, shortName: ShortName): Content {
  if (count === 1 && sightings.every(({ line }) => message.includes(`line ${line}`))) return undefined;
  const places = sightings.map((it, i) => [i > 0 && ", ", placeOf(it, shortName)]);
  const times = count === 1 ? "Once" : `${figure(count)} times`;
  const lead = count > sightings.length ? ", first on " : ", on ";
  return count > 0 && html`<span class="places">${times}${places.length > 0 && [lead, places]}</span>`;
}
