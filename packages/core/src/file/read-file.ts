import { gunzip, spool } from "#host";
import type { Format, FormatInput } from "../plugin/format.js";
import { formatCalled } from "../plugin/registry.js";
import { IntakeError } from "../rejection/error.js";
import { glimpse } from "../source/first-bytes.js";
import { type ByteSource, readFault } from "../source/input.js";
import { limitsOf } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Records, Want } from "../source/source.js";
import { TextCursor } from "../source/text-cursor.js";
import { textLines } from "../source/text-lines.js";
import { chooseFormat, SIGNATURE_BYTES } from "./choose-format.js";
import { innerExtension } from "./extension.js";

/** An archive can be made to hold itself. */
const DEEPEST = 4;

type Closable = { close(): unknown };

function gunzipped(packed: ByteSource): ByteSource {
  return {
    name: packed.name,
    extension: packed.extension,
    path: packed.path,
    open: async ({ signal }) => ({ chunks: await gunzip((await packed.open({ start: 0, signal })).chunks, signal) }),
  };
}

/** The reading of one file, and of the files inside it. */
class FileReading {
  private readonly open: Closable[] = [];

  constructor(
    private readonly options: ReadOptions,
    private readonly want: Want,
    private readonly depth: number,
  ) {}

  private async kept<Opened extends Closable>(name: string, opening: Promise<Opened>): Promise<Opened> {
    const opened = await opening.catch((cause) => Promise.reject(readFault(name, cause)));
    this.open.unshift(opened);
    return opened;
  }

  private get encoding(): string | undefined {
    return this.options.encoding ?? this.want.encoding;
  }

  private inner(bytes: ByteSource): AsyncIterable<Records> {
    if (this.depth >= DEEPEST) {
      throw new IntakeError("too_deep", `${bytes.name} is packed more than ${DEEPEST} times over. Unpack it first.`);
    }
    return new FileReading(this.options, this.want, this.depth + 1).read(bytes);
  }

  private input(bytes: ByteSource, format: Format): FormatInput {
    const { name } = bytes;
    const { signal, range } = this.want;
    const limits = limitsOf(this.options);
    const text = (): Promise<TextCursor> =>
      this.kept(name, TextCursor.open(bytes, { signal, start: range?.start.byte, encoding: this.encoding }));
    const anywhere = async () =>
      (await bytes.randomAccess?.()) ?? spool((await bytes.open({ start: 0, signal })).chunks, signal);
    // A `format` that named the archive says nothing of what is inside it.
    const named = formatCalled(this.options.format, "read") === format;
    const within = new FileReading(
      named ? { ...this.options, format: undefined } : this.options,
      this.want,
      this.depth,
    );
    return {
      name,
      options: this.options,
      limits,
      bytes,
      text,
      async *lines() {
        yield* textLines(await text(), limits);
      },
      randomAccess: () => this.kept(name, anywhere()),
      readInner: (member) => within.inner(member),
    };
  }

  private async *readAs(format: Format, bytes: ByteSource): AsyncGenerator<Records> {
    const seekable = !!format.canSeek && !!bytes.seekable;
    for await (const records of format.read?.(this.input(bytes, format), this.want) ?? []) {
      const canSeek = seekable && records.size !== undefined && format.canSeek?.(records.layout);
      yield canSeek ? { ...records, seekable: true } : records;
    }
  }

  async *read(source: ByteSource): AsyncGenerator<Records> {
    const { options, want } = this;
    try {
      const settled = formatCalled(want.layout?.format, "read");
      if (settled && want.range) return yield* this.readAs(settled, source);
      const { first, bytes } = await this.kept(source.name, glimpse(source, SIGNATURE_BYTES, want.signal));
      if (first[0] === 0x1f && first[1] === 0x8b) return yield* this.inner(gunzipped(bytes));
      const extension = bytes.extension ?? innerExtension(bytes.name);
      const given = formatCalled(options.format, "read");
      const shown = given ?? (await chooseFormat(first, extension, this.encoding));
      // The Table says how its text is laid out, but not what that text is packed in.
      yield* this.readAs((!given && !shown.binary && formatCalled(want.format, "read")) || shown, bytes);
    } finally {
      for (const opened of this.open.splice(0)) await opened.close();
    }
  }
}

/** Reads one file through gzip and the Format that it is in. */
export function readFile(bytes: ByteSource, options: ReadOptions, want: Want): AsyncIterable<Records> {
  return new FileReading(options, want, 0).read(bytes);
}
