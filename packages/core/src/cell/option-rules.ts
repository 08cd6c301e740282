// The command loads modules without checking their types, so each option's value is also tested as the Table is made.
import { quote } from "../rejection/wording.js";

/** What an option's value must be, in words and as a test. The third item is only a type. */
export type Rule<Value = unknown> = readonly [wanted: string, test: (value: unknown) => boolean, type?: Value];

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
export const isCount = (value: unknown, least = 0): boolean => Number.isInteger(value) && (value as number) >= least;

export const oneOf = <const Value>(...values: Value[]): Rule<Value> => [
  values.map(quote).join(" or "),
  (value) => values.includes(value as Value),
];

export const TEXT: Rule<string> = ["a string", isText];
export const TEXTS: Rule<readonly string[]> = ["a list of strings", isTexts];
export const SWITCH: Rule<boolean> = ["true or false", (value) => typeof value === "boolean"];
