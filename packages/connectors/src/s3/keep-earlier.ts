import type { CompletedPart, S3 } from "@aws-sdk/client-s3";
import { asideName } from "../remote/aside-name.js";
import type { ObjectAddress } from "./address.js";
import { statusOf } from "./client.js";

/** CopyObject takes at most 5 GB. Parts of this size also reach S3's largest object within its 10,000. */
const MOST_COPIED = 5e9;

async function copyInParts(s3: S3, CopySource: string, size: number, to: ObjectAddress): Promise<void> {
  const upload = { ...to, UploadId: (await s3.createMultipartUpload(to)).UploadId };
  try {
    const Parts: CompletedPart[] = [];
    for (let start = 0; start < size; start += MOST_COPIED) {
      const PartNumber = Parts.length + 1;
      const CopySourceRange = `bytes=${start}-${Math.min(start + MOST_COPIED, size) - 1}`;
      const { CopyPartResult } = await s3.uploadPartCopy({ ...upload, PartNumber, CopySource, CopySourceRange });
      Parts.push({ PartNumber, ETag: CopyPartResult?.ETag });
    }
    await s3.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } });
  } catch (error) {
    await s3.abortMultipartUpload(upload).catch(() => {});
    throw error;
  }
}

/** Copies an earlier quarantine to a name with its date. Credentials that may only write cannot see one. */
export async function keepEarlier(s3: S3, { Bucket, Key }: ObjectAddress): Promise<boolean> {
  const find = (key: string) =>
    s3.headObject({ Bucket, Key: key }).catch((error) => {
      if (statusOf(error) === 404 || statusOf(error) === 403) return undefined;
      throw error;
    });
  const old = await find(Key);
  if (!old) return false;
  const { ContentLength: size = 0, LastModified = new Date() } = old;
  const CopySource = `${Bucket}/${Key.split("/").map(encodeURIComponent).join("/")}`;
  const aside = { Bucket, Key: await asideName(Key, LastModified, find) };
  await (size > MOST_COPIED ? copyInParts(s3, CopySource, size, aside) : s3.copyObject({ ...aside, CopySource }));
  return true;
}
