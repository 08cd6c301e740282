/** The words of a header, split at punctuation and where the case changes, in any script. */
export function headerWords(header: string): string[] {
  return header
    .normalize("NFC")
    .replace(/['’]/g, "")
    .replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .map((word) => word.toLowerCase());
}
