import type { Sink, WriteOptions } from "@intake/core";
import type { RowSchema } from "@intake/core/writing";
import { toFile } from "../index.js";
import type { RcloneOptions } from "./options.js";
import { rcloneTarget } from "./place.js";

export type { RcloneOptions };

/** Writes `remote:path` through the user's own rclone, in the format that its extension names. */
export function toRclone<Row>(
  address: string,
  options?: RcloneOptions & WriteOptions & RowSchema<Row>,
): Sink<NoInfer<Row> & object> {
  return toFile(rcloneTarget(address.replace(/^rclone:(?=.*:)/, ""), options), options);
}
