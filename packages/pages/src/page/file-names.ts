/** Gives each source a name without the folders that all of them share, which mean nothing on another machine. */
export function shortNames(sources: readonly string[]): (source: string) => string {
  const stepsOf = (source: string): string[] => source.split(/[\\/]/);
  const [first = [], ...others] = sources.map(stepsOf);
  let shared = 0;
  while (shared < first.length - 1 && others.every((it) => shared < it.length - 1 && it[shared] === first[shared]))
    shared++;
  return (source) => stepsOf(source).slice(shared).join("/");
}

/** What to call some files in a heading. */
export function filesTitle(names: readonly string[]): string {
  if (names.length <= 2) return names.join(" and ");
  return `${names[0]} and ${names.length - 1} more files`;
}
