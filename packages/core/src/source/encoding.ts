import { decoderFor } from "#platform";
import type { Decoder } from "../bytes/decoder.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";

/** Gives a maker of decoders for an encoding's name, or refuses the name. */
export async function loadEncoding(encoding: string): Promise<() => Decoder> {
  const make = await decoderFor(encoding);
  if (make) return make;
  throw new IntakeError("invalid_option", `${quote(encoding)} is not a known encoding. Try windows-1252 or utf-16.`);
}

/** Gives a function that decodes whole texts. */
export async function wholeDecoder(encoding: string): Promise<(bytes: Uint8Array) => string> {
  const make = await loadEncoding(encoding);
  return (bytes) => {
    const decoder = make();
    return decoder.write(bytes) + decoder.end();
  };
}

/** The encoding to convert from, or undefined for UTF-8, which is read as it is. */
export const foreignEncoding = (encoding = "utf8"): string | undefined =>
  /^utf-?8$/i.test(encoding) ? undefined : encoding;
