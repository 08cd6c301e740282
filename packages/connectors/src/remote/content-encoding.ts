import { IntakeError } from "@intake/core";
import { quote } from "@intake/core/wording";

/** Refuses a body that is packed in a way that cannot be read. gzip passes, since every file's first bytes are tested for it. */
export function refuseEncoding(name: string, contentEncoding = ""): void {
  if (!/\b(?:br|deflate|zstd|compress)\b/i.test(contentEncoding)) return;
  throw new IntakeError(
    "read_failed",
    `${name} came in the encoding ${quote(contentEncoding)}, and only gzip is read.`,
  );
}
