import type { Wording } from "../messages/wording.js";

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
export function filesTitle([first, ...others]: readonly string[], wording: Wording): string {
  if (others.length === 0) return first ?? wording.page("your_file");
  return wording.page(others.length === 1 ? "two_files" : "more_files", {
    first,
    second: others[0],
    count: others.length,
  });
}
