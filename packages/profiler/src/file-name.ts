/**
 * A file's name without its folders or a URL's query, so that the same file gives the same draft wherever it lies.
 * Only in a URL do `?` and `#` end the path: a folder may be called `#1`.
 */
export function fileName(source: string): string {
  const path = source.includes("://") ? source.replace(/[?#].*$/s, "") : source;
  return path.replace(/^.*[\\/]/s, "") || path;
}
