import type { ReadOptions, Sink, Source, WriteOptions } from "@intake/core";
import type { RowSchema } from "@intake/core/writing";
import { fromFile, toFile } from "../index.js";
import type { S3Options } from "./options.js";
import { s3Bytes, s3Target } from "./place.js";

export { deleteObject, getObject, putObject, statObject } from "./objects.js";
export type { ObjectPin, S3Options } from "./options.js";
export { s3Bytes, s3Target } from "./place.js";

/** Reads `s3://bucket/key`, in the format that the key's extension names. */
export function fromS3(url: string, options?: S3Options & ReadOptions): Source {
  return fromFile(s3Bytes(url, options), options);
}

/** Writes `s3://bucket/key`, in the format that the key's extension names. A failed run leaves no object. */
export function toS3<Row>(
  url: string,
  options?: S3Options & WriteOptions & RowSchema<Row>,
): Sink<NoInfer<Row> & object> {
  return toFile(s3Target(url, options), options);
}
