import type { Profile } from "@intake/profiler";
import type { DraftField, TableDraft } from "./types.js";

/** What a drafted Table says of whole files, apart from its columns. */
export function draftTable(
  { files }: Profile,
  _fields: readonly DraftField[],
): Pick<TableDraft, "options" | "reviews"> {
  return { options: { encoding: files.find((file) => file.encoding)?.encoding } };
}
