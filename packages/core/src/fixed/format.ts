import type { Format } from "../plugin/format.js";

/** Whether most lines have a run of spaces between two cells, or all are equally long. `read` looks closer. */
function mayBeFixed(start: string): boolean {
  const lines = start.split(/[\r\n]+/).slice(0, -1);
  if (lines.length < 3 || /^\s*[<[{]/.test(start)) return false;
  const lengths = new Set(lines.slice(1, -1).map(({ length }) => length));
  return lengths.size === 1 || lines.filter((line) => /\S {2,}\S/.test(line)).length * 3 > lines.length;
}

export const fixed: Format = {
  name: "fixed",
  extensions: ["fwf"],
  resembles: mayBeFixed,
  canSeek: () => true,
  async *read(file, want) {
    yield* (await import("./read-fixed.js")).readFixed(file, want);
  },
  rawReader: async (layout) => (await import("./read-fixed.js")).rawReaderOf(layout),
};
