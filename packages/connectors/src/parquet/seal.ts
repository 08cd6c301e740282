import { crc32 } from "node:zlib";

export const MAGIC = "PAR1";
export const CREATED_BY = "intake";

/**
 * Parquet has no checksum for its footer, where one flipped bit can move a decimal point. So our files keep one under this
 * key. It counts only where `created_by` is ours, since other tools carry such keys over to the files that they write.
 */
export const SEAL_KEY = "intake.footer.crc32";

/** The checksum of the footer's bytes before the seal, and how many those are. */
export const sealOf = (sealed: Uint8Array): string => `${sealed.length}:${crc32(sealed)}`;
