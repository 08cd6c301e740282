import type { Sink } from "../sink/sink.js";
import { toNowhere } from "./to-nowhere.js";

/**
 * What stands in for a Sink in a dry run. A database does the work and undoes it. Any other may show what it is given
 * at once, as a stream does, so its rows are at most encoded.
 */
export function dry(sink: Sink<never>): Sink<never> {
  if (sink.mode) return sink;
  const { name = "a Sink" } = sink;
  const open = async () => ({ write() {}, commit: async () => {}, abort: async () => {} });
  return sink.redirect?.({ name, open }) ?? { ...toNowhere(), name };
}
