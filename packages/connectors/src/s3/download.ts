import type { Readable } from "node:stream";
import type { S3 } from "@aws-sdk/client-s3";
import type { OpenBytes } from "@intake/core";
import { inputChanged } from "@intake/core/wording";
import { patiently } from "../http/patiently.js";
import { connectS3, SILENCE_MS, s3Fault, statusOf } from "./client.js";
import type { ObjectPin, S3Options } from "./options.js";
import { addressOf } from "./place.js";

const RESUMPTIONS = 3;

async function bodyFrom(s3: S3, url: string, pin: ObjectPin, start: number, abortSignal: AbortSignal) {
  const request = { ...addressOf(url), IfMatch: pin.etag, VersionId: pin.versionId };
  try {
    const answer = await s3.getObject(
      { ...request, Range: start > 0 ? `bytes=${start}-` : undefined },
      { abortSignal },
    );
    const body = answer.Body as Readable;
    // A version id is not pinned here: reading by it needs a permission of its own.
    pin.etag ??= answer.ETag;
    // Some services ignore If-Match.
    if (answer.ETag !== pin.etag) throw inputChanged(url);
    if (start > 0 && !answer.ContentRange) throw new Error("the service does not serve ranges");
    return { body, size: answer.ContentLength === undefined ? undefined : start + answer.ContentLength };
  } catch (error) {
    if (statusOf(error) === 416) return { body: undefined, size: undefined };
    throw error;
  }
}

/** Reads an object from a byte on. A slow Sink can make the service hang up, so a dropped body goes on where it stopped. */
export async function download(
  url: string,
  options: S3Options,
  pin: ObjectPin,
  { start, signal }: { start: number; signal: AbortSignal },
): Promise<OpenBytes> {
  const opened: OpenBytes = { chunks: chunks() };
  async function* chunks(): AsyncIterable<Uint8Array> {
    const s3 = await connectS3(options);
    try {
      for (let at = start, drops = 0; ; ) {
        const { body, size } = await bodyFrom(s3, url, pin, at, signal);
        opened.size ??= size;
        if (!body) return;
        try {
          for await (const chunk of patiently(body, SILENCE_MS)) {
            at += chunk.length;
            drops = 0;
            yield chunk;
          }
          return;
        } catch {
          signal.throwIfAborted();
          if (!pin.etag || ++drops > RESUMPTIONS) throw new Error(`the connection keeps dropping at byte ${at}`);
        }
      }
    } catch (error) {
      throw s3Fault(url, "read", error);
    } finally {
      s3.destroy();
    }
  }
  return opened;
}
