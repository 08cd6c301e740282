import type { Sink, WriteOptions } from "@intake/core";
import { toFile } from "../index.js";
import type { RcloneOptions } from "./options.js";
import { rcloneTarget } from "./place.js";

export type { RcloneOptions };

/** Writes `remote:path` through the user's own rclone, in the format that its extension names. */
export function toRclone(address: string, options?: RcloneOptions & WriteOptions): Sink<object> {
  return toFile(rcloneTarget(address.replace(/^rclone:(?=.*:)/, ""), options), options);
}
