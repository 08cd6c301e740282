import { concatBytes, loadEncoding } from "@intake/core/reading";
import type { HeldFile } from "./held-file.js";
import type { Question } from "./state.js";

/** What spreadsheets save in, the commonest first. UTF-8 is for a file in which only a few bytes are astray. */
const ENCODINGS =
  "utf-16 windows-1252 windows-1250 windows-1251 windows-1254 macintosh shift_jis gbk big5 euc-kr utf-8";
const SAMPLE_BYTES = 64 * 1024;
const SAMPLE_RECORDS = 300;
const PREVIEW_WORDS = 5;

/** The records whose bytes are not text in the encoding that the file was read in. */
export function unreadableRecords({ batches }: HeldFile): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (const records of batches) {
    for (const { record, errors } of records.damaged) {
      if (errors[0].code !== "invalid_encoding") continue;
      const bytes = `${atob(records.origin(record).rawBase64 ?? "")}\n`;
      if (found.push(Uint8Array.from(bytes, (char) => char.charCodeAt(0))) === SAMPLE_RECORDS) return found;
    }
  }
  return found;
}

const wordsIn = (text: string): string[] => text.split(/[\s,;|"]+/).filter(Boolean);

/** A few words with different accented letters. Those that the fewest other encodings read alike tell most, and come first. */
function previewOf(words: readonly string[], others: readonly Set<string>[]): string[] {
  const seen = new Set<string>();
  const telling = words.filter((word) => {
    const before = seen.size;
    for (const char of word) if (char > "~") seen.add(char);
    return seen.size > before;
  });
  const alike = (word: string): number => others.filter((it) => it.has(word)).length;
  const shown = telling.length > 0 ? telling.sort((a, b) => alike(a) - alike(b)) : words;
  return shown.slice(0, PREVIEW_WORDS).map((word) => word.slice(0, 30));
}

/** Asks for a file's encoding, among those that read its bytes as text. Of several that read alike, the first stands for all. */
export async function encodingQuestion(file: Uint8Array, unreadable: Uint8Array[]): Promise<Question> {
  const top = file.subarray(0, SAMPLE_BYTES);
  const isWide = top[0] + top[1] === 0xff + 0xfe || top[0] === 0 || top[1] === 0;
  // The top of an archive is not its text.
  const lines = top.includes(0)
    ? []
    : [top.subarray(0, top.length < file.length ? top.lastIndexOf(10) + 1 : undefined)];
  const bytes = isWide ? top : concatBytes([...lines, ...unreadable]);
  const readings = new Map<string, string>();
  for (const encoding of ENCODINGS.split(" ").filter((it) => (it === "utf-16") === isWide)) {
    const text = (await loadEncoding(encoding))().write(bytes);
    const reads = !/[\ufffd\x80-\x9f\ue000-\uf8ff]/.test(text);
    const isMostlyUtf8 =
      encoding === "utf-8" && unreadable.length > 0 && /[\xa0-\u024f\u0400-\u045f\u3040-\ud7a3]/.test(text);
    if ((reads || isMostlyUtf8) && !readings.has(text)) readings.set(text, encoding);
  }
  const all = [...readings.keys()].map((text) => new Set(wordsIn(text)));
  const choices = [...readings.values()].map((value, i) => ({ value, preview: previewOf([...all[i]], all) }));
  return { option: "encoding", choices };
}
