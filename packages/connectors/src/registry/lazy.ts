import type { Sink, Source } from "@intake/core";
import type { ByteSource, Target } from "@intake/core/engine";

/** A Source whose reader is loaded when a run opens it. */
export function lazySource(bytes: ByteSource, load: () => Promise<Source["open"]>): Source {
  return {
    paths: bytes.path === undefined ? [] : [bytes.path],
    bytes,
    async *open(want) {
      yield* (await load())(want);
    },
  };
}

/** A Sink whose writer is loaded when a run opens it. */
export function lazySink(name: string, load: () => Promise<Sink<object>["open"]>): Sink<object> {
  return { name, open: async (context) => (await load())(context) };
}

/** A Target whose writer is loaded when a run opens it. */
export function lazyTarget(name: string, load: () => Promise<Target["open"]>): Target {
  return { name, open: async (context) => (await load())(context) };
}
