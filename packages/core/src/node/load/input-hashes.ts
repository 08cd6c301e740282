import { choiceIn } from "../../load/measures.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import { type ByteSource, type OpenBytes, type RandomAccess, readFault } from "../../source/input.js";
import type { Layout, Source } from "../../source/source.js";
import { spool } from "../files/local-file.js";
import { gunzip } from "../gzip.js";
import { nextTurn } from "../platform.js";
import { watchInput } from "../resume/input-stamp.js";
import { sha256 } from "../sha256.js";
import type { Content } from "./earlier-loads.js";

const CHUNK = 256 * 1024;

/** With `reused`, each chunk is in that buffer, and is good only until the next. */
async function* chunksOf(
  access: RandomAccess,
  start: number,
  signal: AbortSignal,
  reused?: Buffer,
): AsyncGenerator<Uint8Array> {
  for (let at = start; at < access.size; at += CHUNK) {
    const chunk = (reused ?? Buffer.allocUnsafe(CHUNK)).subarray(0, access.size - at);
    yield chunk.subarray(0, await access.readAt(chunk, at));
    await nextTurn();
    signal.throwIfAborted();
  }
}

async function hashOf(chunks: OpenBytes["chunks"]): Promise<string> {
  const hash = sha256();
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

const hashOfFile = (access: RandomAccess, signal: AbortSignal): Promise<string> =>
  hashOf(chunksOf(access, 0, signal, Buffer.allocUnsafe(CHUNK)));

/** Undefined for a file that is not gzip. One that is damaged is left for its reader to explain. */
async function unpackedHash(access: RandomAccess, signal: AbortSignal): Promise<string | undefined> {
  const first = Buffer.alloc(2);
  if (access.size > 2) await access.readAt(first, 0);
  if (first.readUInt16BE() !== 0x1f8b) return undefined;
  return hashOf(await gunzip(chunksOf(access, 0, signal), signal)).catch(() => undefined);
}

/**
 * Hashes a run's files. That is cheapest as their bytes pass by. A file that is not read from end to end on this thread
 * is read once more, and one whose hash decides whether it is loaded is read first.
 */
export class InputHashes implements RunHook {
  /** What a gzip file holds, by the file's place in the run. */
  private readonly unpacked = new Map<number, string | undefined>();
  /** What each member of an archive holds, by the archive's place and the member's name. */
  private readonly members = new Map<string, string>();
  private readonly checks = new Map<number, () => void>();
  /** The stream that is being read from a copy. */
  private copy: { of: ByteSource; access: RandomAccess } | undefined;

  /** Whether the hashes are wanted at all. A record of loads turns it on. */
  constructor(public wanted: boolean) {}

  async beforeFile(_run: OpenPlan, _source: Source, { index, source }: RunFile): Promise<void> {
    await this.dropCopy();
    this.checks.set(index, watchInput(source.bytes?.seekable ? source.bytes.path : undefined));
  }

  /** Hashes a file before it is read. A stream or a download is copied to a temporary file for that. */
  async ahead({ context: { signal } }: OpenPlan, { index, source: { bytes }, input }: RunFile): Promise<void> {
    if (!bytes || !input) return;
    try {
      const own = await bytes.randomAccess?.();
      const access = own ?? (await spool((await bytes.open({ start: 0, signal })).chunks, signal));
      if (!own) this.copy = { of: bytes, access };
      try {
        input.sha256 = await hashOfFile(access, signal);
        this.unpacked.set(index, await unpackedHash(access, signal));
      } finally {
        await own?.close();
      }
    } catch (cause) {
      throw signal.aborted ? cause : readFault(bytes.name, cause);
    }
  }

  async member({ context: { signal } }: OpenPlan, { index }: RunFile, bytes: ByteSource): Promise<void> {
    this.members.set(`${index} ${bytes.name}`, await hashOf((await bytes.open({ start: 0, signal })).chunks));
  }

  /** The hash of what is packed in a file under some name, where it was hashed ahead. */
  innerHash(index: number, source: string): string | undefined {
    return this.members.get(`${index} ${source}`) ?? this.unpacked.get(index);
  }

  /** Undefined for a file that was not hashed ahead. */
  contentOf({ index, input }: RunFile, layout: Layout): Content | undefined {
    if (!this.unpacked.has(index) || !input?.sha256) return undefined;
    const hash = this.innerHash(index, layout.source) ?? input.sha256;
    return { outer: [input.sha256, this.unpacked.get(index)], hash, choice: choiceIn(layout) };
  }

  through(bytes: ByteSource, { source, input }: RunFile): ByteSource {
    if (bytes !== source.bytes || !input || !this.wanted) return bytes;
    if (this.copy?.of === bytes) {
      const { access } = this.copy;
      return {
        ...bytes,
        open: async ({ start, signal }) => ({ chunks: chunksOf(access, start, signal), size: access.size }),
        randomAccess: async () => ({ size: access.size, readAt: (into, at) => access.readAt(into, at), close() {} }),
      };
    }
    async function* hashed(chunks: OpenBytes["chunks"], noted: { sha256?: string }): AsyncGenerator<Uint8Array> {
      const hash = sha256();
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
      noted.sha256 = hash.digest("hex");
    }
    const open: ByteSource["open"] = async (options) => {
      const opened = await bytes.open(options);
      return options.start > 0 || input.sha256 ? opened : { ...opened, chunks: hashed(opened.chunks, input) };
    };
    return { ...bytes, open };
  }

  async afterFile({ context: { signal } }: OpenPlan, { index, source: { bytes }, input }: RunFile): Promise<void> {
    if (!this.wanted || !input) return;
    // A hash that was taken apart from the reading must be of the same bytes.
    const apart = this.unpacked.has(index) || !input.sha256;
    const access = input.sha256 ? undefined : await bytes?.randomAccess?.();
    try {
      if (access) input.sha256 = await hashOfFile(access, signal);
    } finally {
      await access?.close();
      await this.dropCopy();
    }
    if (apart) this.checks.get(index)?.();
  }

  async failed(): Promise<boolean> {
    await this.dropCopy();
    return false;
  }

  private async dropCopy(): Promise<void> {
    const { copy } = this;
    this.copy = undefined;
    await copy?.access.close();
  }
}
