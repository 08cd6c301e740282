import type { SinkContext } from "./context.js";

/** One run's use of a Target. Nothing that it writes may show before `commit`. */
export interface ByteWriter {
  /** The bytes are reused once this has settled, so a writer that keeps them must copy them. */
  write(bytes: Uint8Array): Promise<void> | void;
  prepare?(): Promise<void>;
  commit(): Promise<void>;
  abort(): Promise<void>;
  /** Undoes a quarantine's commit, when the rows that it belongs to could not be published after all. */
  retract?(): Promise<void>;
  /** A local file that a later run can continue. */
  staged?: { path: string; length: number; sync(): Promise<void> };
}

/** Where a file's bytes go: a path, a stream, a bucket. A file Sink is an encoder plus a Target. */
export interface Target {
  /** The name in messages. Its extension picks the format. It holds no password. */
  name: string;
  /** It is a file elsewhere, which two Sinks must not share and a Source of the same name must not be reading. */
  remote?: boolean;
  open(context: SinkContext): Promise<ByteWriter>;
}

/** A web stream, or a Node one. The latter is described here, so that a browser's types need not know Node's. */
export type OutputStream = WritableStream | { write(chunk: Uint8Array): unknown; end(): unknown };
