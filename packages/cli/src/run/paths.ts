import { existsSync } from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { places } from "@intake/core/loads";
import { fileIdentity, readerOf, statOf } from "@intake/core/node";

/** Whether a location is no path on this machine. A database file's Place knows it by its name, but it is still a path. */
export function isUrl(location: string): boolean {
  const [scheme, slashes] = /^[a-z][a-z0-9+.-]+:(\/\/)?/i.exec(location) ?? [];
  return !!slashes || places().some((it) => (scheme || it.bytes || it.target) && it.matches(location));
}

export const isStdout = (location = "-"): boolean => /^(?:-|\/dev\/stdout|\/(?:dev|proc\/self)\/fd\/1)$/.test(location);

/** Whether bytes that are written to a location are gone at once, as into a pipe or a device. */
export function isStream(location = "-"): boolean {
  if (isStdout(location) || /^\/(?:dev|proc\/self)\/(?:stdin|stderr|fd\/\d+)$/.test(location)) return true;
  const stats = statOf(location);
  return !!stats && !stats.isFile() && !stats.isDirectory();
}

/** Whether a location is, or would be, a plain file on this machine, beside which others can be put. */
export function isLocalFile(location: string | undefined): location is string {
  return location !== undefined && !isUrl(location) && !isStream(location);
}

export const isDatabase = (location: string): boolean => places().some((it) => it.sink && it.matches(location));

/** An input as messages name it, which is with no password. */
export function shownName(input: string): string {
  if (input === "-") return "stdin";
  if (!isUrl(input)) return input;
  return readerOf(input)?.bytes?.(input).name ?? path.basename(URL.parse(input)?.pathname ?? "");
}

/** An input's own name, without its folder or its remote. */
export const fileNameOf = (input: string): string =>
  path.basename(readerOf(input)?.folders?.(input).path ?? shownName(input));

const EXTENSION = /(?:\.[^./\\]+)?(?:\.gz)?$/i;
const stemOf = (file: string): string => file.replace(EXTENSION, "");

/** Beside the output or, where that is no local file, in the working folder under the input's name. */
export function defaultQuarantine(
  output: string | undefined,
  input: string,
  table?: string,
  scope: readonly string[] = [],
): string {
  // Each table of a database has its own, and so has each scope. No two scopes may get the same name.
  const part = table ? `.${table.replace(/[^\p{L}\p{N}_-]/gu, "_")}` : "";
  const scoped = scope
    .map((it) => `.${it.replace(/[^\p{L}\p{N}_-]/gu, (char) => `%${char.codePointAt(0)?.toString(16)}`)}`)
    .join("");
  if (isLocalFile(output)) return `${stemOf(output)}${part}${scoped}.rejected.jsonl`;
  return `${stemOf(fileNameOf(input)).replace(/[*?[\]{}]/g, "") || "input"}${scoped}.rejected.jsonl`;
}

/** The first of `out.replayed.csv`, `out.replayed-2.csv` and so on that is free. */
function replayedName(stem: string, ending: string): string {
  const named = (n: number): string =>
    `${stem.replace(/\.replayed(?:-\d+)?$/, "")}.replayed${n > 1 ? `-${n}` : ""}${ending}`;
  let n = 1;
  while (existsSync(named(n))) n++;
  return named(n);
}

/** A name for the rows of a replay, in the format of the first run's. */
export function replayOutput(output: string | undefined): string {
  const first = isLocalFile(output) ? output : "rows.jsonl";
  return replayedName(stemOf(first), EXTENSION.exec(first)?.[0] ?? "");
}

/** Beside a replay's output or, where that is no file of its own, beside the quarantine that it reads. */
export function replayQuarantine(output: string, quarantine: string): string {
  if (isLocalFile(output) && !isDatabase(output)) return defaultQuarantine(output, quarantine);
  const beside = isLocalFile(quarantine) ? quarantine : stemOf(defaultQuarantine(undefined, quarantine));
  return replayedName(stemOf(beside).replace(/\.rejected$/, ""), ".rejected.jsonl");
}

/** Refuses a file to be written that is also one of the command's other files. */
export function refuseOverlap(written: readonly (string | undefined)[], read: readonly (string | undefined)[]): void {
  if (written.filter((file) => file !== undefined && isStdout(file)).length > 1) {
    throw new IntakeError("path_conflict", "Standard output can take only one output. Name a file for the others.");
  }
  const seen = new Map(read.filter(isLocalFile).map((file) => [fileIdentity(file), file]));
  for (const file of written.filter(isLocalFile)) {
    const other = seen.get(fileIdentity(file));
    if (other !== undefined) {
      throw new IntakeError(
        "path_conflict",
        `${file} cannot be written: this command also uses it${other === file ? "" : ` as ${other}`}. Choose another path.`,
      );
    }
    seen.set(fileIdentity(file), file);
  }
}
