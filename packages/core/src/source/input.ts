import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LocalFile } from "../node/files/local-file.js";
import { IntakeError, messageOf, systemCode } from "../rejection/error.js";

/** Bytes that a connector supplies, such as an object in a bucket. */
export interface ByteSource {
  /** The name in messages. Its extension picks the format, unless `extension` does. It holds no password. */
  name: string;
  extension?: string;
  /** The local file behind it, if there is one. */
  path?: string;
  /** `open` can start at any byte, and can be called again. Threads and workers need that. */
  seekable?: boolean;
  /** @internal The same bytes, where they are a local file's own and it is `seekable`. */
  openFile?(): Promise<LocalFile>;
  /** Reads from the byte `start` on. A chunk is never changed after it is given. */
  open(options: { start: number; signal: AbortSignal }): Promise<OpenBytes>;
}

export interface OpenBytes {
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** The size of the whole, where it is known. */
  size?: number;
}

/** What a Source can read: a path, bytes, a Blob or File, or a Node or web stream. */
export type Input = string | URL | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array | string> | ByteSource;

const CHUNK = 256 * 1024;
const READ_FAULTS: Record<string, [code: string, sentence: string]> = {
  ENOENT: ["file_not_found", "does not exist. Check the path."],
  ENOTDIR: ["file_not_found", "does not exist. Check the path."],
  EISDIR: ["not_a_file", "is a folder. Name a file in it."],
  EACCES: ["read_failed", "cannot be read: permission denied."],
};

/** Words a failure to read, whatever its cause. */
export function readFault(name: string, cause: unknown): IntakeError {
  if (cause instanceof IntakeError) return cause;
  const [code, sentence] = READ_FAULTS[systemCode(cause) ?? ""] ?? [
    "read_failed",
    `could not be read: ${messageOf(cause)}`,
  ];
  return new IntakeError(code, `${name} ${sentence}`, { cause });
}

async function* fileChunks(path: string, start: number, opened: OpenBytes): AsyncIterable<Uint8Array> {
  const file = await LocalFile.open(path);
  if (file.stats.isFile()) opened.size = file.stats.size;
  yield* file.chunks(start);
}

function fileSource(path: string, name = path): ByteSource {
  return {
    name,
    path,
    get seekable() {
      return !!statSync(path, { throwIfNoEntry: false })?.isFile();
    },
    openFile: () => LocalFile.open(path),
    async open({ start }) {
      const opened: OpenBytes = { chunks: [] };
      opened.chunks = fileChunks(path, start, opened);
      return opened;
    },
  };
}

function* slices(bytes: Uint8Array, start: number): Iterable<Uint8Array> {
  for (let at = start; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
}

/** Reads a stream, and ends it on an abort even while it has nothing to give. */
async function* streamChunks(stream: AsyncIterable<Uint8Array | string>, signal: AbortSignal) {
  const reader = stream instanceof ReadableStream ? stream.getReader() : undefined;
  const stop = (): void => {
    reader?.cancel().catch(() => {});
    (stream as { destroy?(): void }).destroy?.();
  };
  const chunks = reader ? { [Symbol.asyncIterator]: () => ({ next: () => reader.read() }) } : stream;
  signal.addEventListener("abort", stop);
  try {
    for await (const chunk of chunks as AsyncIterable<Uint8Array | string>) {
      if (typeof chunk === "string") yield Buffer.from(chunk);
      else yield* slices(chunk, 0);
    }
    signal.throwIfAborted();
  } finally {
    signal.removeEventListener("abort", stop);
    if (reader) stop();
  }
}

function streamSource(stream: AsyncIterable<Uint8Array | string>, name: string): ByteSource {
  let used = false;
  return {
    name,
    async open({ signal }) {
      if (used) throw new IntakeError("stream_used", `${name} is a stream that was already read. Make a new Source.`);
      used = true;
      return { chunks: streamChunks(stream, signal) };
    },
  };
}

/** Gives every kind of input one shape. */
export function byteSource(input: Input, name?: string): ByteSource {
  if (typeof input === "string") return fileSource(input, name);
  if (input instanceof URL) return fileSource(fileURLToPath(input), name);
  if (input instanceof ArrayBuffer) return byteSource(new Uint8Array(input), name);
  if (input instanceof Uint8Array) {
    return { name: name ?? "input", open: async ({ start }) => ({ chunks: slices(input, start), size: input.length }) };
  }
  if (input instanceof Blob) {
    return {
      name: name ?? (input as { name?: string }).name ?? "input",
      open: async ({ start, signal }) => ({
        chunks: streamChunks(input.slice(start).stream(), signal),
        size: input.size,
      }),
    };
  }
  if (Symbol.asyncIterator in input) {
    const { path } = input as { path?: unknown };
    return streamSource(input, name ?? (typeof path === "string" ? path : "input"));
  }
  return name ? { ...input, name } : input;
}
