import type {
  ByteSource,
  Format,
  ReadOptions,
  Records,
  Sink,
  SinkContext,
  Target,
  Want,
  WriteOptions,
  Writer,
} from "@intake/core";

type Read = (bytes: ByteSource, options: ReadOptions, want: Want) => AsyncIterable<Records>;
type Write = (target: Target, options: WriteOptions, context: SinkContext) => Promise<Writer<object>>;

/** A format's reading, loaded when a run opens it. */
export function lazyRead(load: () => Promise<Read>): Format["read"] {
  return (bytes, options) => ({
    paths: bytes.path === undefined ? [] : [bytes.path],
    bytes,
    async *open(want) {
      yield* (await load())(bytes, options, want);
    },
  });
}

/** A format's writing, loaded when a run opens it. */
export function lazyWrite(load: () => Promise<Write>): Format["write"] {
  return (target, options): Sink<object> => ({
    name: target.name,
    open: async (context) => (await load())(target, options, context),
  });
}
