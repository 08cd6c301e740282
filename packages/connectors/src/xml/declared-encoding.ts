import { latin1Text } from "@intake/core/reading";

/**
 * The encoding that marked-up text gives for itself: by a byte order mark, or else by the first group of `declaration`.
 * One that says UTF-16 in bytes that can be read as ASCII is wrong, as .NET programs often are.
 */
export function declaredEncoding(first: Uint8Array, declaration: RegExp): string | undefined {
  const start = latin1Text(first);
  if (/^(?:\xff\xfe|\xfe\xff|<\0|\0<)/.test(start)) return "utf-16";
  const name = start.startsWith("\xef\xbb\xbf") ? undefined : declaration.exec(start)?.[1];
  return /^(?:utf-?16|unicode$|(?:us-)?ascii$)/i.test(name ?? "") ? undefined : name;
}
