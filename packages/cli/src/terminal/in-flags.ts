/** A path as it must be typed in a shell. */
export function shellWord(word: string): string {
  return /^[\w./:@%+,=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The options whose flag is their own name in kebab case. */
const SAME =
  "asRecords encoding force headerLine history input key loadsTable maxInvalid maxMemory member missing mode parts quote " +
  "records resume retry scope section set sheet state table header";
const RENAMED: Record<string, string> = {
  "checkpoint.resume": "resume",
  format: "inputFormat",
  "limits.columns": "maxColumns",
  "limits.jsonDepth": "maxJsonDepth",
  "limits.recordBytes": "maxRecordBytes",
  "limits.unzippedBytes": "maxUnzippedBytes",
};
const NAMES = new Map([...SAME.split(" ").map((name) => [name, name] as const), ...Object.entries(RENAMED)]);

/** A cell in quotes, which is the file's own text, or an option in backticks with perhaps its value. */
const PART = /"(?:[^"\\]|\\.)*"|`([\w.]+)(?:: ((?:"(?:[^"\\]|\\.)*"|[^"`])+))?`/g;

function flagFor(name: string, given: string | undefined): string {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (given === undefined) return `--${flag}`;
  const value: unknown = /^[A-Z]+$/.test(given) ? given : JSON.parse(given);
  if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
  if (Array.isArray(value)) return `--${flag}=${value.join()}`;
  const words = value && typeof value === "object" ? Object.entries(value).map((pair) => pair.join("=")) : [value];
  return words.map((word) => `--${flag} ${shellWord(String(word))}`).join(" ");
}

/** A message of the library's as the command says it: `headerLine: 4` becomes --header-line 4. */
export function inFlags(message: string): string {
  return message.replace(PART, (part, option?: string, value?: string) => {
    const name = option && NAMES.get(option);
    try {
      return name ? flagFor(name, value) : part;
    } catch {
      // A rule's author may write backticks too.
      return part;
    }
  });
}
