import { Readable } from "node:stream";
import type { S3 } from "@aws-sdk/client-s3";
import type { OpenBytes } from "@intake/core";
import { inputChanged } from "@intake/core/wording";
import { refuseEncoding } from "../remote/content-encoding.js";
import { patiently } from "../remote/patiently.js";
import { addressOf } from "./address.js";
import { connectS3, SILENCE_MS, s3Fault, statusOf } from "./client.js";
import type { ObjectPin, S3Options } from "./options.js";

const RESUMPTIONS = 3;

/** One reading of an object, from a byte to its end. */
class Download {
  size: number | undefined;

  constructor(
    private readonly s3: S3,
    private readonly url: string,
    private readonly pin: ObjectPin,
    private at: number,
    private readonly signal: AbortSignal,
  ) {}

  /** Undefined where the object has no bytes from there on. */
  async open(): Promise<Readable | undefined> {
    let mended = false;
    // This lies below the SDK's test of the checksum, which so covers a body that came in several pieces.
    this.s3.middlewareStack.add(
      (next) => async (request) => {
        const result = await next(request);
        const response = result.response as { statusCode: number; body: Readable };
        if (mended || response.statusCode >= 300) return result;
        mended = true;
        response.body = Readable.from(this.resuming(response.body), { objectMode: false });
        return result;
      },
      { step: "deserialize", priority: "low" },
    );
    return this.rest().catch((error) => (statusOf(error) === 416 ? undefined : Promise.reject(error)));
  }

  private async rest(): Promise<Readable> {
    const { url, pin, at } = this;
    const answer = await this.s3.getObject(
      { ...addressOf(url), IfMatch: pin.etag, VersionId: pin.versionId, Range: at > 0 ? `bytes=${at}-` : undefined },
      { abortSignal: this.signal },
    );
    // A version id is not pinned here: reading by it needs a permission of its own.
    pin.etag ??= answer.ETag;
    // Some services ignore If-Match.
    if (answer.ETag !== pin.etag) throw inputChanged(url);
    if (at > 0 && !answer.ContentRange) throw new Error("the service does not serve ranges");
    refuseEncoding(url, answer.ContentEncoding);
    if (answer.ContentLength !== undefined) this.size ??= at + answer.ContentLength;
    return answer.Body as Readable;
  }

  /** A slow Sink can make the service hang up, so a dropped body goes on where it stopped. */
  private async *resuming(first: Readable): AsyncIterable<Uint8Array> {
    for (let body = first, drops = 0; ; body = await this.rest()) {
      try {
        for await (const chunk of patiently(body, SILENCE_MS)) {
          this.at += chunk.length;
          drops = 0;
          yield chunk;
        }
        return;
      } catch {
        this.signal.throwIfAborted();
        if (this.at === this.size) return;
        if (!this.pin.etag || ++drops > RESUMPTIONS)
          throw new Error(`the connection keeps dropping at byte ${this.at}`);
      }
    }
  }
}

/** Reads an object from a byte on. One that is read whole is held to its checksum, where it has one. */
export async function download(
  url: string,
  options: S3Options,
  pin: ObjectPin,
  { start, signal }: { start: number; signal: AbortSignal },
): Promise<OpenBytes> {
  const s3 = await connectS3(options);
  const over = new AbortController();
  const end = (): void => {
    over.abort();
    s3.destroy();
  };
  const fail = (error: unknown): never => {
    end();
    throw s3Fault(url, "read", error);
  };
  const reading = new Download(s3, url, pin, start, AbortSignal.any([signal, over.signal]));
  const body = await reading.open().catch(fail);
  async function* chunks(): AsyncIterable<Uint8Array> {
    try {
      yield* body ?? [];
    } catch (error) {
      fail(error);
    } finally {
      end();
    }
  }
  return { chunks: chunks(), size: reading.size };
}
