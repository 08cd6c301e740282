import { IntakeError } from "../rejection/error.js";
import type { Format } from "./format.js";
import type { Place } from "./place.js";

type Entry = Format | Place;

/** Users' entries are global, because the command has its own copy of this module beside the one that a schema imports. */
const USERS = /* @__PURE__ */ Symbol.for("intake.registry");
const shared = globalThis as { [USERS]?: Entry[] };
let builtIn: Entry[] = [];

const isPlace = (entry: Entry): entry is Place => "matches" in entry;

/** Adds Formats and Places for every Source and Sink that is made afterwards. A later one comes before an earlier one. */
export function register(...entries: (Format | Place)[]): void {
  if (!entries.every((it) => typeof it?.name === "string" && (isPlace(it) || Array.isArray(it.extensions)))) {
    const message =
      "register() takes Formats, which have a name and extensions, and Places, which have a name and matches().";
    throw new IntakeError("invalid_option", message);
  }
  shared[USERS] = [...entries.toReversed(), ...(shared[USERS] ?? [])];
}

/** Adds Intake's own entries, which come after all of the users'. */
export function registerBuiltIn(entries: readonly Entry[]): void {
  builtIn = [...new Set([...builtIn, ...entries])];
}

const all = (): Entry[] => [...(shared[USERS] ?? []), ...builtIn];

export const formats = (): Format[] => all().filter((entry): entry is Format => !isPlace(entry));

export const places = (): Place[] => all().filter(isPlace);

/** The Format that a name or an extension stands for, if it can be read or written as `job` asks. */
export function formatCalled(name: string | undefined, job: "read" | "write"): Format | undefined {
  return formats().find((it) => it[job] && (it.name === name || it.extensions.includes(name ?? "")));
}

/** What a `format` option may be, for a message. */
export const formatNames = (job: "read" | "write"): string =>
  [...new Set(formats().flatMap((it) => (it[job] ? [it.name, ...it.extensions] : [])))].join(", ");
