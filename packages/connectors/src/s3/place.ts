import type { ByteSource, Place, Target } from "@intake/core";
import { addressOf } from "./address.js";
import type { ObjectPin, S3Options } from "./options.js";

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
