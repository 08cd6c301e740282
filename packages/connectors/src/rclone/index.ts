import type { ReadOptions, Sink, Source, WriteOptions } from "@intake/core";
import { expandPattern } from "@intake/core/node";
import type { RowSchema } from "@intake/core/writing";
import { fromFile, toFile } from "../index.js";
import type { RcloneOptions } from "./options.js";
import { rclonePlace } from "./place.js";

export type { RcloneOptions };

const locationOf = (address: string): string => `rclone:${address.replace(/^rclone:(?=.*:)/, "")}`;

/** Reads `remote:path` through the user's own rclone. A glob is listed at once, and read file by file. */
export function fromRclone(address: string, options?: RcloneOptions & ReadOptions): Source {
  const place = rclonePlace(options);
  return fromFile(expandPattern(locationOf(address), place).map(place.bytes), options);
}

/** Writes `remote:path` through the user's own rclone, in the format that its extension names. */
export function toRclone<Row>(
  address: string,
  options?: RcloneOptions & WriteOptions & RowSchema<Row>,
): Sink<NoInfer<Row> & object> {
  return toFile(rclonePlace(options).target(locationOf(address)), options);
}
