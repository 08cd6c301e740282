const AT = 0x40;
const POINT = 0x2e;
const UNDERSCORE = 0x5f;
/** No part of an address is refused for its length up to here. */
const LONGEST = 63;

const isLetter = (byte: number): boolean => ((byte | 0x20) - 0x61) >>> 0 < 26;
const isDigit = (byte: number): boolean => (byte - 0x30) >>> 0 < 10;

/** Whether some bytes are an address as plain as `kim_lee.2@mail.example.com`. It declines all others, right or wrong. */
export function isPlainEmail(bytes: Uint8Array, start: number, end: number): boolean {
  if (end - start > LONGEST) return false;
  let at = -1;
  let part = start;
  let lastDigit = -1;
  for (let i = start; i < end; i++) {
    const byte = bytes[i];
    if (isLetter(byte)) continue;
    if (isDigit(byte)) lastDigit = i;
    else if (byte === POINT || (byte === AT && at < 0)) {
      if (i === part) return false;
      if (byte === AT) at = i;
      part = i + 1;
    } else if (byte !== UNDERSCORE || at >= 0) return false;
  }
  return at >= 0 && part > at + 1 && end - part >= 2 && lastDigit < part;
}
