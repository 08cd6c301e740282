import { foldWord } from "./script.js";

/** A line for each language: its words for true, then those for false. Excel's come first, then yes and no. */
export const BOOLEAN_WORDS = [
  "true yes y,false no n",
  "wahr ja,falsch nein",
  "vrai oui,faux non",
  "verdadero si,falso no",
  "verdadeiro sim,falso nao",
  "vero si,falso no",
  "waar ja,onwaar nee",
  "prawda tak,falsz nie",
  "sant ja,falskt nej",
  "sand ja,falsk nej",
  "sann ja,usann nei",
  "dogru evet,yanlis hayir",
  "истина да,ложь нет",
  "真 是,假 否",
  "真 はい,偽 いいえ",
  "참 예 네,거짓 아니요 아니오",
];
const LONGEST_BOOLEAN = 12;

let booleans: Map<string, { value: boolean }> | undefined;

/** Reads true and false, or yes and no, in any language and case. */
export function readBooleanWord(cell: string): { value: boolean } | undefined {
  booleans ??= new Map(
    BOOLEAN_WORDS.flatMap((line) =>
      line.split(",").flatMap((words, side) => words.split(" ").map((word) => [word, { value: side === 0 }] as const)),
    ),
  );
  return cell.length > LONGEST_BOOLEAN ? undefined : booleans.get(foldWord(cell));
}

/** Reads true/false, yes/no or y/n. Only these show a boolean by themselves: `Sand` is more often sand than Danish. */
export function readBoolean(cell: string): boolean | undefined {
  return /^(?:true|yes|y|false|no|n)$/i.test(cell) ? readBooleanWord(cell)?.value : undefined;
}

/** How MySQL and Postgres write null in a dump. No one means it as text. */
export const DUMPED_NULL = "\\N";

/** Whether a cell is null in a nullable column that is not text, with no `nulls` in the Table. */
export function isPlainNull(cell: string): boolean {
  return /^(?:na|n\/a|null|-|\\n|0000-00-00(?:[ T]00:00(?::00(?:\.0+)?)?)?)$/i.test(cell);
}

/** Whether a cell is one of the ways in which people and programs write "no value". */
export function isNullMarker(cell: string): boolean {
  return isPlainNull(cell) || /^(?:\?|#n\/a|n\.a\.?|nan|nat|<na>|none|nil|\(null\)|-{2,3}|[–—]|\.{1,3})$/i.test(cell);
}

/** Whether a cell is what a spreadsheet shows for a formula that failed. */
export function isErrorCell(cell: unknown): boolean {
  return (
    typeof cell === "string" &&
    /^#(?:ERROR!.*|N\/A|NAME\?|GETTING_DATA|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON)!)$/.test(
      cell,
    )
  );
}
