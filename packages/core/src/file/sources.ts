import { readCsv } from "../csv/read-csv.js";
import { readJson } from "../json/read-json.js";
import { readJsonl } from "../json/read-jsonl.js";
import { expandAll } from "../node/files/expand.js";
import { gunzipped } from "../node/gzip.js";
import { IntakeError } from "../rejection/error.js";
import { type ByteSource, byteSource, type Input } from "../source/input.js";
import { limitsOf } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Records, Source, Want } from "../source/source.js";
import { TextCursor } from "../source/text-cursor.js";
import { extensionOf } from "./extension.js";
import type { Connectors } from "./formats.js";

type TextFormat = "csv" | "jsonl" | "json";
const TEXT_FORMATS = new Map<string, TextFormat>([
  ["csv", "csv"],
  ["tsv", "csv"],
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["json", "json"],
]);

/** Where the name does not tell, as on standard input, the first character does. */
async function formatOf(cursor: TextCursor): Promise<TextFormat> {
  const { bytes } = await cursor.peek(4096);
  return /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(bytes.toString("latin1")) ? "json" : "csv";
}

function textSource(bytes: ByteSource, format: TextFormat | undefined, options: ReadOptions): Source {
  const limits = limitsOf(options);
  return {
    paths: bytes.path === undefined ? [] : [bytes.path],
    bytes,
    async *open(want: Want): AsyncIterable<Records> {
      const encoding = options.encoding ?? want.encoding;
      const cursor = await TextCursor.open(bytes, { signal: want.signal, start: want.range?.start.byte, encoding });
      try {
        const found = want.layout?.format ?? format ?? (await formatOf(cursor));
        if (found === "csv") yield* readCsv(cursor, options, limits, want);
        else yield* (found === "jsonl" ? readJsonl : readJson)(cursor, limits, want);
      } finally {
        await cursor.close();
      }
    },
  };
}

const NO_CONNECTORS: Connectors = { formats: [], places: [] };

function oneFile(input: Input, options: ReadOptions, { formats, places }: Connectors): Source {
  const location = input instanceof URL && input.protocol !== "file:" ? input.href : input;
  const place = typeof location === "string" ? places.find((it) => it.bytes && it.matches(location)) : undefined;
  if (!place && typeof location === "string" && /^[a-z][a-z0-9+.-]+:\/\//i.test(location)) {
    throw new IntakeError(
      "unknown_format",
      `Files cannot be read from ${location.split("://")[0]}:// here. See docs/connectors.md.`,
    );
  }
  let bytes = byteSource(place?.bytes?.(location as string) ?? location, options.name);
  if ((bytes.extension ?? extensionOf(bytes.name)) === "gz") bytes = gunzipped(bytes);
  const extension = options.format ?? bytes.extension ?? extensionOf(bytes.name);
  const format = formats.find((it) => it.extensions.includes(extension));
  if (format?.read) return format.read(bytes, options);
  if (options.format !== undefined && !TEXT_FORMATS.has(options.format)) {
    const known = [...TEXT_FORMATS.keys(), ...formats.flatMap((it) => it.extensions)].join(", ");
    throw new IntakeError(
      "unknown_format",
      `"${options.format}" is not a format that can be read. Use one of ${known}.`,
    );
  }
  return textSource(bytes, TEXT_FORMATS.get(extension), options);
}

/** `fromFile`, with more formats and places than core has. */
export function openFiles(
  input: Input | readonly Input[],
  options: ReadOptions = {},
  connectors = NO_CONNECTORS,
): Source {
  const inputs = expandAll(Array.isArray(input) ? input : [input]);
  const files = inputs.map((it: Input) => oneFile(it, options, connectors));
  if (files.length === 1) return files[0];
  return {
    files,
    paths: files.flatMap((file) => file.paths ?? []),
    async *open(want) {
      for (const file of files) yield* file.open(want);
    },
  };
}

/** Reads a file in the format that its extension names, through gzip too. A list or a glob is read file by file. */
export function fromFile(input: Input | readonly Input[], options?: ReadOptions): Source {
  return openFiles(input, options);
}

/** Reads delimited text. The delimiter, quote and header line are found from the file unless they are given. */
export function fromCsv(input: Input | readonly Input[], options?: ReadOptions): Source {
  return openFiles(input, { ...options, format: "csv" });
}

/** Reads one JSON object from each line. */
export function fromJsonl(input: Input | readonly Input[], options?: ReadOptions): Source {
  return openFiles(input, { ...options, format: "jsonl" });
}

/** Reads the objects of a top-level JSON array, as a stream. */
export function fromJson(input: Input | readonly Input[], options?: ReadOptions): Source {
  return openFiles(input, { ...options, format: "json" });
}
