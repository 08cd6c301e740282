import type { S3 } from "@aws-sdk/client-s3";
import { addressOf } from "./address.js";
import { connectS3, s3Fault } from "./client.js";
import type { ObjectPin, S3Options } from "./options.js";

async function call<Result>(
  url: string,
  verb: "read" | "written",
  options: S3Options,
  work: (s3: S3) => Promise<Result>,
): Promise<Result> {
  const s3 = await connectS3(options);
  try {
    return await work(s3);
  } catch (error) {
    throw s3Fault(url, verb, error);
  } finally {
    s3.destroy();
  }
}

/** An object's size, and the pin by which `s3Bytes` reads this version of it anywhere. */
export function statObject(url: string, options: S3Options = {}): Promise<{ size: number; pin: ObjectPin }> {
  return call(url, "read", options, async (s3) => {
    const { ContentLength = 0, ETag } = await s3.headObject(addressOf(url));
    return { size: ContentLength, pin: { etag: ETag } };
  });
}

/** A small object, whole. Undefined where the key is absent. */
export function getObject(url: string, options: S3Options = {}): Promise<Buffer | undefined> {
  return call(url, "read", options, async (s3) => {
    try {
      const { Body } = await s3.getObject(addressOf(url));
      return Buffer.from((await Body?.transformToByteArray()) ?? []);
    } catch (error) {
      if ((error as Error).name === "NoSuchKey") return undefined;
      throw error;
    }
  });
}

/** Stores a small object, whole. */
export async function putObject(url: string, bytes: Uint8Array | string, options: S3Options = {}): Promise<void> {
  await call(url, "written", options, (s3) => s3.putObject({ ...addressOf(url), Body: bytes }));
}

/** Removes an object. One that is absent is no error. */
export async function deleteObject(url: string, options: S3Options = {}): Promise<void> {
  await call(url, "written", options, (s3) => s3.deleteObject(addressOf(url)));
}
