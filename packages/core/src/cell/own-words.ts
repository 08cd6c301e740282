const anyCase = (word: string): string => word.normalize().toLowerCase();

/** Looks a cell up among words: as it is, or in another case where only one meaning fits. */
export function wordFinder(entries: readonly [word: string, meaning: unknown][]): (cell: string) => unknown {
  const exact = new Map(entries);
  const folded = new Map<string, unknown>();
  for (const [word, meaning] of exact) {
    const key = anyCase(word);
    folded.set(key, folded.has(key) && folded.get(key) !== meaning ? undefined : meaning);
  }
  return (cell) => (exact.has(cell) ? exact.get(cell) : folded.get(anyCase(cell)));
}
