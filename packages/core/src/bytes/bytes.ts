import { allocate, latin1Text } from "#platform";

export { allocate, isUtf8, latin1Text, utf8Bytes, utf8Text, writeUtf8 } from "#platform";

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = allocate(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The bytes of text that has one character for each. */
export function latin1Bytes(text: string): Uint8Array {
  const bytes = allocate(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export const toBase64 = (bytes: Uint8Array): string => btoa(latin1Text(bytes));

export const fromBase64 = (text: string): Uint8Array => latin1Bytes(atob(text));

/** The offset at which `bytes` first hold `sought`, or -1. */
export function indexOfBytes(bytes: Uint8Array, sought: readonly number[] | Uint8Array): number {
  let at = bytes.indexOf(sought[0]);
  while (at >= 0 && !sought.every((byte: number, i: number) => bytes[at + i] === byte)) {
    at = bytes.indexOf(sought[0], at + 1);
  }
  return at;
}
