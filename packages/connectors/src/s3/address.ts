import { IntakeError } from "@intake/core";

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
