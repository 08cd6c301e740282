import type { FormatInput, Records, Want } from "@intake/core";

export const readers = () => import("./readers.js");

/** Only its content tells one kind of workbook from another, and from any other zip archive. */
export async function* readPacked(file: FormatInput, want: Want): AsyncGenerator<Records> {
  yield* (await readers()).readZipped(file, want, () => import("./rarer-readers.js"));
}
