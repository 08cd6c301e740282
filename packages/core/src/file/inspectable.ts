import type { Source } from "../source/source.js";
import type { Inspectable } from "../table/inspect-on-demand.js";

/** Gives a Source the code with which a Table inspects it. */
export function inspectable<Made extends Source>(source: Made): Made & Inspectable {
  return { ...source, inspect: async (...args) => (await import("../table/inspect.js")).inspect(...args) };
}
