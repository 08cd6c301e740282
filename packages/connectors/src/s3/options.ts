/** How to reach a bucket. What is not given comes from the AWS SDK's usual chain: variables, profile, role. */
export interface S3Options {
  /** The address of another service that speaks S3. `AWS_ENDPOINT_URL` does the same. */
  endpoint?: string;
  /** The bucket's region. */
  region?: string;
  /** An `accessKeyId` and a `secretAccessKey`, and perhaps a `sessionToken`. */
  credentials?: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  /** Puts the bucket in the path, not in the host's name. True by default with a custom endpoint. */
  forcePathStyle?: boolean;
  /** The size of each part of an upload: 16 MiB by default, 5 MiB at least. An object has at most 10,000 parts. */
  partBytes?: number;
  /** Reads only this version of the object. By default it is the one that the first read meets. */
  pin?: ObjectPin;
}

/** One version of an object. It is JSON, so that workers on other machines can read the same one. */
export interface ObjectPin {
  etag?: string;
  versionId?: string;
}
