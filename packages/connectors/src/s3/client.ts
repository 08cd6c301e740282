import type { S3 } from "@aws-sdk/client-s3";
import { IntakeError } from "@intake/core";
import { inputChanged, messageOf, printable } from "@intake/core/wording";
import { loadDriver } from "../driver/load-driver.js";
import type { S3Options } from "./options.js";

export const SILENCE_MS = 60_000;

/** A client, which the caller must `destroy`. It retries failed requests by itself. */
export async function connectS3({ endpoint, region, credentials, forcePathStyle }: S3Options): Promise<S3> {
  // The hint names a release that runs on Node 20, which those after early January 2027 do not.
  const sdk = await loadDriver<typeof import("@aws-sdk/client-s3")>(
    "S3",
    "@aws-sdk/client-s3",
    "@aws-sdk/client-s3@3.1194",
  );
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3 } = process.env;
  return new sdk.S3({
    endpoint,
    region,
    credentials: credentials && { ...credentials },
    forcePathStyle: forcePathStyle ?? !!(endpoint || AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL),
    followRegionRedirects: true,
    // Many services that speak S3 lack the newer checksums. Parts carry Content-MD5, which all of them know.
    requestChecksumCalculation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: SILENCE_MS, socketTimeout: SILENCE_MS },
  });
}

/** The HTTP status behind an error of the SDK, if the service answered. */
export function statusOf(error: unknown): number | undefined {
  return (error as { $metadata?: { httpStatusCode?: number } } | undefined)?.$metadata?.httpStatusCode;
}

function reasonOf(error: unknown): string {
  const { name, code } = error as { name?: string; code?: string };
  if (name === "NoSuchBucket") return "there is no such bucket";
  if (name === "CredentialsProviderError")
    return "no credentials were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE";
  if (/^Region is missing/.test(messageOf(error))) return "no region is set. Set AWS_REGION";
  if (statusOf(error) === 403) return `access was refused (${name}). Check the credentials and the bucket's policy`;
  return printable(messageOf(error) || String(code ?? name)).replace(/\.$/, "");
}

/** Words an error of the SDK. It is not kept as the cause, since it holds the signed request. */
export function s3Fault(url: string, verb: "read" | "written", error: unknown): IntakeError {
  if (error instanceof IntakeError) return error;
  if (verb === "written") return new IntakeError("write_failed", `${url} could not be written: ${reasonOf(error)}.`);
  if (/^Checksum mismatch/.test(messageOf(error)))
    return new IntakeError("damaged_file", `${url} does not match its own checksum. Run again, or upload it again.`);
  if (statusOf(error) === 412) return inputChanged(url);
  if (statusOf(error) === 404 && (error as Error).name !== "NoSuchBucket")
    return new IntakeError("file_not_found", `${url} does not exist. Check the key, which cannot be a pattern.`);
  return new IntakeError("read_failed", `${url} could not be read: ${reasonOf(error)}.`);
}
