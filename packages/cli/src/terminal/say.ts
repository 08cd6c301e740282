import { styleText } from "node:util";
import { messageOf, printable } from "@intake/core/wording";
import { inFlags } from "./in-flags.js";

type Style = Parameters<typeof styleText>[0];

/** Colours text for a stream that shows colour, which `NO_COLOR` turns off. Text from a file must be made printable first. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && stream.hasColors() && !process.env.NO_COLOR ? styleText(style, text) : text;
}

/** Writes a line for the person, on stderr. Control characters in it are spelt out, so nothing from a file is obeyed. */
export function say(line = "", style?: Style): void {
  const safe = printable(inFlags(line));
  process.stderr.write(`${style ? paint(style, safe) : safe}\n`);
}

/** Says why a command failed, with no stack trace unless `INTAKE_DEBUG` asks for one. */
export function sayFailure(error: unknown): void {
  say(`error: ${messageOf(error)}`, "red");
  if (process.env.INTAKE_DEBUG) console.error(error);
}
