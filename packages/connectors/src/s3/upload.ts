import { createHash } from "node:crypto";
import type { CompletedPart, S3 } from "@aws-sdk/client-s3";
import { type ByteWriter, IntakeError, type SinkContext } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import { addressOf, type ObjectAddress } from "./address.js";
import { connectS3, s3Fault, statusOf } from "./client.js";
import { keepEarlier } from "./keep-earlier.js";
import type { S3Options } from "./options.js";

const MIB = 1024 * 1024;
const MOST_PARTS = 10_000;
const ABORT_MS = 10_000;

/** A multipart upload. One part travels while the next fills, so it holds two at most. */
class Upload {
  private readonly parts: CompletedPart[] = [];
  private buffer: Buffer | undefined;
  private filled = 0;
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly s3: S3,
    private readonly address: ObjectAddress & { UploadId: string | undefined },
    private readonly partBytes: number,
  ) {}

  get isEmpty(): boolean {
    return this.parts.length + this.filled === 0;
  }

  async write(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at < bytes.length; ) {
      if (this.filled === this.partBytes) await this.sendPart();
      const piece = bytes.subarray(at, at + this.partBytes - this.filled);
      this.buffer ??= Buffer.allocUnsafeSlow(this.partBytes);
      this.buffer.set(piece, this.filled);
      this.filled += piece.length;
      at += piece.length;
    }
  }

  private async sendPart(): Promise<void> {
    await this.sending;
    if (this.parts.length === MOST_PARTS) throw new Error("it needs more than 10,000 parts. Set a larger partBytes");
    const Body = this.buffer?.subarray(0, this.filled) ?? Buffer.alloc(0);
    const part: CompletedPart = { PartNumber: this.parts.length + 1 };
    this.parts.push(part);
    [this.buffer, this.filled] = [undefined, 0];
    const ContentMD5 = createHash("md5").update(Body).digest("base64");
    this.sending = this.s3
      .uploadPart({ ...this.address, PartNumber: part.PartNumber, Body, ContentMD5 })
      .then(({ ETag }) => Object.assign(part, { ETag }));
    // Its failure is met by whoever waits for it next.
    this.sending.catch(() => {});
  }

  async sendRest(): Promise<void> {
    await this.sendPart();
    await this.sending;
  }

  async complete(): Promise<void> {
    await this.s3.completeMultipartUpload({ ...this.address, MultipartUpload: { Parts: this.parts } });
  }

  async abort(): Promise<void> {
    // A part that lands after the abort would be stored, and billed.
    await unlessAborted(this.sending, AbortSignal.timeout(ABORT_MS)).catch(() => {});
    await this.s3.abortMultipartUpload(this.address, { abortSignal: AbortSignal.timeout(ABORT_MS) });
  }
}

/** Credentials that may only write cannot rule an object out. */
async function mayExist(s3: S3, address: ObjectAddress): Promise<boolean> {
  try {
    await s3.headObject(address);
    return true;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    if (statusOf(error) === 403) return true;
    throw error;
  }
}

/** Even a small file goes in parts, so that a wrong bucket or permission shows before any row is read. */
export async function openUpload(url: string, options: S3Options, context: SinkContext): Promise<ByteWriter> {
  const { partBytes = 16 * MIB } = options;
  if (!(Number.isInteger(partBytes) && partBytes >= 5 * MIB))
    throw new IntakeError("invalid_option", "partBytes must be a whole number of bytes, and 5 MiB at least.");
  const address = addressOf(url);
  const s3 = await connectS3(options);
  const worded = <Result>(work: Promise<Result>): Promise<Result> =>
    work.catch((error) => Promise.reject(s3Fault(url, "written", error)));
  if (context.replacing && (await worded(mayExist(s3, address)))) context.replacing(url);
  const { UploadId } = await worded(s3.createMultipartUpload(address, { abortSignal: context.signal }));
  const upload = new Upload(s3, { ...address, UploadId }, partBytes);
  const unwanted = (): boolean => !!context.quarantine && upload.isEmpty;
  return {
    write: (bytes) => worded(upload.write(bytes)),
    async prepare() {
      if (!unwanted()) await worded(upload.sendRest());
    },
    async commit() {
      const kept = context.quarantine && (await worded(keepEarlier(s3, address)));
      if (kept && unwanted()) await worded(s3.deleteObject(address));
      // An upload with no parts costs nothing, so a failure to end it must not fail the run.
      if (unwanted()) await upload.abort().catch(() => {});
      else await worded(upload.complete());
      s3.destroy();
    },
    abort: () => upload.abort().finally(() => s3.destroy()),
  };
}
