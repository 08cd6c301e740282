import type { Place } from "@intake/core";
import { type ByteSource, IntakeError, type Target } from "@intake/core";
import type { ObjectPin, S3Options } from "./options.js";

/** An object's address, in the SDK's words. */
export interface ObjectAddress {
  Bucket: string;
  Key: string;
}

/** As in the AWS command, a key is taken as it is written, with no percent-decoding. */
export function addressOf(url: string): ObjectAddress {
  const [, Bucket, Key] = /^s3:\/\/([\w.-]+)\/(.*[^/])$/is.exec(url) ?? [];
  if (Key) return { Bucket, Key };
  // The URL is not shown, because a common mistake is to put credentials in it.
  throw new IntakeError(
    "invalid_url",
    "An S3 URL names one object, as in s3://bucket/folder/orders.csv. Credentials go in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or in a profile.",
  );
}

/** An object's bytes, from any offset. Every read gets the same version, or fails with `input_changed`. */
export function s3Bytes(url: string, options: S3Options = {}): ByteSource {
  addressOf(url);
  const pin: ObjectPin = { ...options.pin };
  return {
    name: url,
    remote: true,
    seekable: true,
    open: async (from) => (await import("./download.js")).download(url, options, pin, from),
  };
}

/** Takes a file's bytes as a multipart upload. The object shows only on commit. */
export function s3Target(url: string, options: S3Options = {}): Target {
  addressOf(url);
  return {
    name: url,
    remote: true,
    open: async (context) => (await import("./upload.js")).openUpload(url, options, context),
  };
}

export const s3: Place = {
  name: "s3",
  matches: (location) => /^s3:\/\//i.test(location),
  bytes: s3Bytes,
  target: s3Target,
};
