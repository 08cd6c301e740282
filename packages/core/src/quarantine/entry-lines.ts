import { isPlainObject, parseJson } from "../cell/parse-json.js";
import type { Format } from "../plugin/format.js";
import { listRecords, type RecordEntry } from "../source/listed-records.js";
import type { Layout } from "../source/source.js";
import type { TextLine } from "../source/text-lines.js";

const LAYOUT_KEY = ',"_layout":';

/** Parses lines as `parseJson` does. Two fifths of an entry are its `_layout`, which is parsed once for all that share it. */
export function entryParser(): (text: string) => unknown {
  let last: { ending: string; layout: unknown } | undefined;
  return (text) => {
    if (last && text.length > last.ending.length + 1 && text.endsWith(last.ending)) {
      try {
        const entry = parseJson(`${text.slice(0, -last.ending.length)}}`) as Record<string, unknown>;
        if ("_version" in entry) return Object.assign(entry, { _layout: last.layout });
      } catch {
        // The whole line decides.
      }
    }
    const entry = parseJson(text);
    const ending = isPlainObject(entry) && `${LAYOUT_KEY}${JSON.stringify(entry._layout)}}`;
    last = ending && text.endsWith(ending) ? { ending, layout: entry._layout } : undefined;
    return entry;
  };
}

/** A JSONL quarantine as Intake wrote it. One that was saved in any other way is read by that way's Format. */
export const entryLines: Format = {
  name: "quarantine",
  extensions: [],
  signature: (start) => start.startsWith('{"_version":'),
  async *read(file) {
    const layout: Layout = { source: file.name, format: "jsonl", typed: true };
    const parse = entryParser();
    const entryOf = ({ line, raw, damage }: TextLine): RecordEntry => {
      try {
        const cells = parse(raw);
        return { line, damage, cells: isPlainObject(cells) ? cells : {} };
      } catch {
        return { line, damage: damage ?? { code: "invalid_json", message: "This is not valid JSON." } };
      }
    };
    for await (const lines of file.lines()) {
      yield listRecords(layout, lines.filter(({ raw }) => /\S/.test(raw)).map(entryOf));
    }
  },
};
