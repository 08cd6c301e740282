import { READ_FAULTS } from "#platform";
import { utf8Bytes } from "../bytes/bytes.js";
import { IntakeError, messageOf, systemCode } from "../rejection/error.js";

/** The bytes of one file, wherever it is. A Place gives one for a name. */
export interface ByteSource {
  /** The name in messages. Its extension picks the format, unless `extension` does. It holds no password. */
  name: string;
  extension?: string;
  /** The local file behind it, if there is one. */
  path?: string;
  /** It is a file elsewhere that a Target of the same name would replace, so a run refuses to write there. */
  remote?: boolean;
  /** `open` can start at any byte, and can be called again, in another thread too. */
  seekable?: boolean;
  /** Reads from the byte `start` on. A chunk is never changed after it is given. */
  open(options: { start: number; signal: AbortSignal }): Promise<OpenBytes>;
  /** The same bytes, where reading any of them is cheap. */
  randomAccess?(): Promise<RandomAccess | undefined>;
  /** Lets go of a stream that will not be read. */
  discard?(): void;
}

/** A file's bytes as they come. */
export interface OpenBytes {
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** The size of the whole, where it is known. */
  size?: number;
}

/** A file that can be read at any offset. */
export interface RandomAccess {
  size: number;
  /** Fills `bytes`, short of the file's end, and gives the number filled. */
  readAt(bytes: Uint8Array, position: number): number | Promise<number>;
  close(): void | Promise<void>;
}

type Stream = AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array>;

/** What a Source can read: a path or URL, bytes, a Blob or File, or a Node or web stream. */
export type Input = string | URL | Uint8Array | ArrayBuffer | Blob | Stream | ByteSource;

const CHUNK = 256 * 1024;

/** Words a failure to read, whatever its cause. */
export function readFault(name: string, cause: unknown): IntakeError {
  if (cause instanceof IntakeError) return cause;
  const [code, sentence] = READ_FAULTS[systemCode(cause) ?? ""] ?? [
    "read_failed",
    `could not be read: ${messageOf(cause)}`,
  ];
  return new IntakeError(code, `${name} ${sentence}`, { cause });
}

function* slices(bytes: Uint8Array, start: number): Iterable<Uint8Array> {
  for (let at = start; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
}

/** Reads a stream, and ends it on an abort even while it has nothing to give. */
export async function* streamChunks(stream: Stream, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const reader = stream instanceof ReadableStream ? stream.getReader() : undefined;
  const stop = (): void => {
    reader?.cancel().catch(() => {});
    (stream as { destroy?(): void }).destroy?.();
  };
  const chunks = reader ? { [Symbol.asyncIterator]: () => ({ next: () => reader.read() }) } : stream;
  signal.addEventListener("abort", stop);
  try {
    for await (const chunk of chunks as AsyncIterable<Uint8Array | string>) {
      if (typeof chunk === "string") yield utf8Bytes(chunk);
      else yield* slices(chunk, 0);
    }
    signal.throwIfAborted();
  } finally {
    signal.removeEventListener("abort", stop);
    if (reader) stop();
  }
}

function streamSource(stream: Stream, name: string): ByteSource {
  let used = false;
  return {
    name,
    async open({ signal }) {
      if (used) throw new IntakeError("stream_used", `${name} is a stream that was already read. Make a new Source.`);
      used = true;
      return { chunks: streamChunks(stream, signal) };
    },
    discard() {
      if (used) return;
      used = true;
      if (stream instanceof ReadableStream) stream.cancel().catch(() => {});
      else
        (stream as { on?(event: string, ignore: () => void): { destroy?(): void } })
          .on?.("error", () => {})
          .destroy?.();
    },
  };
}

/** Random access to bytes that a function gives in slices. */
function sliced(size: number, slice: (start: number, end: number) => Promise<Uint8Array>): RandomAccess {
  return {
    size,
    async readAt(bytes, position) {
      const part = await slice(position, position + bytes.length);
      bytes.set(part);
      return part.length;
    },
    close() {},
  };
}

/** jsdom's Blob has no `stream`, and in older versions only a FileReader can read it. */
async function bytesOf(blob: Blob): Promise<Uint8Array> {
  if (blob.arrayBuffer) return new Uint8Array(await blob.arrayBuffer());
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsArrayBuffer(blob));
  return new Uint8Array(reader.result as ArrayBuffer);
}

export const blobAccess = (blob: Blob): RandomAccess =>
  sliced(blob.size, (start, end) => bytesOf(blob.slice(start, end)));

/** Gives one shape to every input that is not a name. */
export function byteSource(input: Exclude<Input, string | URL>, name?: string): ByteSource {
  // Not `instanceof`, which fails for bytes from another realm, as under jest.
  if (ArrayBuffer.isView(input)) {
    return {
      name: name ?? "input",
      open: async ({ start }) => ({ chunks: slices(input, start), size: input.length }),
      randomAccess: async () => sliced(input.length, async (start, end) => input.subarray(start, end)),
    };
  }
  if ("byteLength" in input) return byteSource(new Uint8Array(input), name);
  if (input instanceof Blob) {
    return {
      name: name ?? (input as { name?: string }).name ?? "input",
      async open({ start, signal }) {
        const stream = input.slice(start).stream?.();
        return {
          chunks: stream ? streamChunks(stream, signal) : slices(await bytesOf(input), start),
          size: input.size,
        };
      },
      randomAccess: async () => blobAccess(input),
    };
  }
  if (input instanceof ReadableStream || Symbol.asyncIterator in input) {
    const { path } = input as { path?: unknown };
    return streamSource(input, name ?? (typeof path === "string" ? path : "input"));
  }
  return name ? { ...input, name } : input;
}
