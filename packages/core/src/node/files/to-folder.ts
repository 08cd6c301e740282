import path from "node:path";
import { IntakeError, messageOf } from "../../rejection/error.js";
import { counted } from "../../rejection/wording.js";
import type { Refusal, Sink, Writer } from "../../sink/sink.js";
import type { FolderOptions, WriteOptions } from "../../sink/write-options.js";
import { keyText } from "../../table/unique.js";
import { sha256 } from "../sha256.js";

const LONGEST_NAME = 120;

/** A different, harmless file name for each value: all but letters, digits, `_`, `-` and inner spaces is percent-encoded. */
function fileNameFor(value: unknown): string {
  if (value == null || value === "") return value === "" ? "%empty" : "%null";
  const text = keyText(value);
  const encode = (char: string): string =>
    [...Buffer.from(char)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
  const name = text.replace(/^[- ]| $|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$).|[^\p{L}\p{N}_ -]/giu, encode);
  if (Buffer.byteLength(name) <= LONGEST_NAME) return name;
  return `${[...name].slice(0, LONGEST_NAME / 5).join("")}~${sha256().update(text).digest("hex").slice(0, 20)}`;
}

/** The Sink behind `toFolder`. */
export function folderSink<Key extends string>(
  folder: string,
  options: FolderOptions<Key>,
  toFile: (path: string, options: WriteOptions) => Sink<object>,
) {
  const { by, format = "jsonl", maxFiles = 500, ...rest } = options;
  const sink: Sink<{ [Field in Key]: unknown }> = {
    name: folder,
    open(context) {
      const writers = new Map<string, Writer<object>>();
      const writerFor = async (name: string): Promise<Writer<object>> => {
        if (!writers.has(name) && writers.size === maxFiles) {
          throw new IntakeError(
            "too_many_files",
            `${folder} would get more than ${maxFiles} files, one for each ${by}. If that is right, raise maxFiles.`,
          );
        }
        const writer = writers.get(name) ?? (await toFile(path.join(folder, `${name}.${format}`), rest).open(context));
        writers.set(name, writer);
        return writer;
      };
      return {
        async write(rows) {
          const groups = new Map<unknown, number[]>();
          for (const [i, row] of rows.entries()) {
            const value = row[by] == null ? null : keyText(row[by]);
            if (groups.get(value)?.push(i) === undefined) groups.set(value, [i]);
          }
          const refusals: Refusal[] = [];
          for (const [value, indexes] of groups) {
            const refused = await (await writerFor(fileNameFor(value))).write(indexes.map((i) => rows[i]));
            for (const refusal of refused ?? []) refusals.push({ ...refusal, row: indexes[refusal.row] });
          }
          return refusals;
        },
        async prepare(outcome) {
          for (const writer of writers.values()) await writer.prepare?.(outcome);
        },
        async commit() {
          const all = writers.size;
          try {
            for (const [name, writer] of writers) {
              await writer.commit();
              writers.delete(name);
            }
          } catch (cause) {
            if (writers.size === all) throw cause;
            const done = `${all - writers.size} of ${counted(all, "file")}`;
            throw new IntakeError("partial_commit", `${folder}: only ${done} were published: ${messageOf(cause)}`, {
              cause,
            });
          }
        },
        async abort() {
          await Promise.allSettled([...writers.values()].reverse().map(async (writer) => writer.abort()));
        },
      };
    },
  };
  return sink;
}
