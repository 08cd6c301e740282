export const placeName = (column: number): string => `column${column + 1}`;

/** Names each column once: a blank header for its place, and a repeated one with a number. */
export function uniqueHeaders(cells: readonly string[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const given = new Set(names);
  const uses = new Map<string, number>();
  return names.map((name, column) => {
    const base = name || placeName(column);
    let use = (uses.get(base) ?? 0) + 1;
    if (use === 1 && (name || !given.has(base))) {
      uses.set(base, 1);
      return base;
    }
    use = Math.max(use, 2);
    while (given.has(`${base}_${use}`)) use++;
    uses.set(base, use);
    return `${base}_${use}`;
  });
}
