import { expect, test } from "vitest";
import { utf8Bytes } from "../bytes/bytes.js";
import { labelIn } from "../fate/labels.js";
import {
  CLOSING_BALANCE_LABELS,
  OPENING_BALANCE_LABELS,
  TOTAL_LABELS,
  TRAILER_LABELS,
  wordsIn,
} from "../fate/words.js";
import { scan } from "../scan/scanner.js";
import { OddLines } from "./odd-lines.js";

const syntax = { delimiter: ",", quote: '"', escape: '"' };
const columns = [
  { kind: "text", filled: true },
  { kind: "number", filled: true },
];
const layout = { headers: ["name", "amount"], body: { columns, spare: 0 } };

test("a line is odd just where its cell is a label, in any case and frame", () => {
  const words = wordsIn(TOTAL_LABELS, TRAILER_LABELS, OPENING_BALANCE_LABELS, CLOSING_BALANCE_LABELS).split("|");
  const frames = ["~", "~:", "~：", "~ North", "North ~", "North ~\u00a0", "** ~ **", "\u00a0~", "~mit", "x~", "~ là"];
  const cells = words
    .flatMap((word) => [word, word.toUpperCase(), word[0].toUpperCase() + word.slice(1)])
    .flatMap((word) => frames.map((frame) => frame.replace("~", word)));
  const found = scan(utf8Bytes(cells.map((cell) => `${cell},1\n`).join("")), syntax, { final: true });
  const odd = new OddLines({ layout }, syntax).oddIn(found);
  expect(cells.filter((cell, i) => !!odd[i] !== !!labelIn(cell))).toEqual([]);
  expect(new Set(odd)).toEqual(new Set([0, 1]));
});
