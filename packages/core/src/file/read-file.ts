import { gunzip, spool } from "#host";
import { latin1Text } from "../bytes/bytes.js";
import type { Format, FormatInput } from "../plugin/format.js";
import { formatCalled } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";
import { counted } from "../rejection/wording.js";
import { glimpse } from "../source/first-bytes.js";
import { type ByteSource, readFault } from "../source/input.js";
import { limitsOf } from "../source/limits.js";
import { type ReadOptions, withPins } from "../source/read-options.js";
import type { Records, Want } from "../source/source.js";
import { TextCursor } from "../source/text-cursor.js";
import { textLines } from "../source/text-lines.js";
import { chooseFormat, SIGNATURE_BYTES } from "./choose-format.js";
import { innerExtension } from "./extension.js";

/** An archive can be made to hold itself. */
const DEEPEST = 4;

/** With `preferred`, a Format that is in no registry is asked first. */
export type FileOptions = ReadOptions & { preferred?: Format };

type Closable = { close(): unknown };

export function archiveTooLarge(name: string, limit: number): IntakeError {
  const message = `${name} unzips to more than ${counted(limit, "byte")}. If you trust it, raise \`limits.unzippedBytes\`.`;
  return new IntakeError("archive_too_large", message);
}

function gunzipped(packed: ByteSource, count: (bytes: number) => void): ByteSource {
  async function* chunks(signal: AbortSignal): AsyncGenerator<Uint8Array> {
    for await (const chunk of await gunzip((await packed.open({ start: 0, signal })).chunks, signal)) {
      count(chunk.length);
      yield chunk;
    }
  }
  const { name, extension, path } = packed;
  return { name, extension, path, open: async ({ signal }) => ({ chunks: chunks(signal) }) };
}

/** Where a file lies among those that hold it. */
interface Nesting {
  depth: number;
  /** An archive holds it, so the limit on unzipped bytes applies. A gzip file alone is only a stream. */
  archived: boolean;
  unpacked: { bytes: number };
}

/** The reading of one file, and of the files inside it. */
class FileReading {
  private readonly open: Closable[] = [];

  constructor(
    private readonly options: FileOptions,
    private readonly want: Want,
    private readonly nesting: Nesting,
  ) {}

  private async kept<Opened extends Closable>(name: string, opening: Promise<Opened>): Promise<Opened> {
    const opened = await opening.catch((cause) => Promise.reject(readFault(name, cause)));
    this.open.unshift(opened);
    return opened;
  }

  private get encoding(): string | undefined {
    return this.options.encoding ?? this.want.encoding;
  }

  private inner(bytes: ByteSource, options: ReadOptions, archived: boolean): AsyncIterable<Records> {
    const { depth, unpacked } = this.nesting;
    if (depth >= DEEPEST) {
      throw new IntakeError("too_deep", `${bytes.name} is packed more than ${DEEPEST} times over. Unpack it first.`);
    }
    return new FileReading(options, this.want, { depth: depth + 1, archived, unpacked }).read(bytes);
  }

  private async *member(bytes: ByteSource, options: ReadOptions): AsyncGenerator<Records> {
    await this.want.beforeMember?.(bytes);
    yield* this.inner(bytes, options, true);
  }

  private unzipped(name: string, bytes: number): void {
    const { archived, unpacked } = this.nesting;
    if (!archived) return;
    unpacked.bytes += bytes;
    const { unzippedBytes } = limitsOf(this.options);
    if (unpacked.bytes > unzippedBytes) throw archiveTooLarge(name, unzippedBytes);
  }

  private input(bytes: ByteSource, first: Uint8Array, format: Format): FormatInput {
    const { name } = bytes;
    const { signal, range } = this.want;
    const limits = limitsOf(this.options);
    const text = (declared?: string): Promise<TextCursor> =>
      this.kept(
        name,
        TextCursor.open(bytes, { signal, start: range?.start.byte, encoding: this.encoding ?? declared }),
      );
    const anywhere = async () =>
      (await bytes.randomAccess?.()) ?? spool((await bytes.open({ start: 0, signal })).chunks, signal);
    // A `format` that named the archive says nothing of what is inside it.
    const named = formatCalled(this.options.format, "read") === format;
    const within = named ? { ...this.options, format: undefined } : this.options;
    return {
      name,
      options: this.options,
      limits,
      bytes,
      first,
      unpacked: this.nesting.unpacked,
      text,
      async *lines() {
        yield* textLines(await text(), limits);
      },
      randomAccess: () => this.kept(name, anywhere()),
      readInner: (member) => this.member(member, within),
    };
  }

  private async *readAs(format: Format, bytes: ByteSource, first: Uint8Array): AsyncGenerator<Records> {
    const seekable = !!format.canSeek && !!bytes.seekable;
    for await (const records of format.read?.(this.input(bytes, first, format), this.want) ?? []) {
      const canSeek = seekable && records.size !== undefined && format.canSeek?.(records.layout);
      // A spread would give each batch a shape of its own in Node 20, which slows every loop over its records.
      yield canSeek ? Object.assign({}, records, { seekable: true }) : records;
    }
  }

  async *read(source: ByteSource): AsyncGenerator<Records> {
    const { options, want } = this;
    try {
      const settled = formatCalled(want.layout?.format, "read");
      if (settled && want.range) return yield* this.readAs(settled, source, new Uint8Array(0));
      const { first, bytes } = await this.kept(source.name, glimpse(source, SIGNATURE_BYTES, want.signal));
      if (first[0] === 0x1f && first[1] === 0x8b) {
        const unpacked = gunzipped(bytes, (count) => this.unzipped(bytes.name, count));
        return yield* this.inner(unpacked, options, this.nesting.archived);
      }
      if (options.preferred?.signature?.(latin1Text(first))) return yield* this.readAs(options.preferred, bytes, first);
      const extension = bytes.extension ?? innerExtension(bytes.name);
      const shown = await chooseFormat(first, extension, this.encoding);
      const given = formatCalled(options.format, "read");
      // An option or a Table says how the records are laid out, but not what they are packed in.
      const told =
        shown.archive && !given?.binary ? undefined : (given ?? (!shown.binary && formatCalled(want.format, "read")));
      yield* this.readAs(told || shown, bytes, first);
    } finally {
      for (const opened of this.open.splice(0)) await opened.close();
    }
  }
}

/** Reads one file through gzip and the Format that it is in. */
export function readFile(bytes: ByteSource, options: ReadOptions, want: Want): AsyncIterable<Records> {
  return new FileReading(withPins(options, want), want, { depth: 0, archived: false, unpacked: { bytes: 0 } }).read(
    bytes,
  );
}
