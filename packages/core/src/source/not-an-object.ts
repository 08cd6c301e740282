import { quote } from "../rejection/wording.js";

export function notAnObject(value: unknown): { code: string; message: string } {
  const found = Array.isArray(value) ? "an array" : value == null ? quote(value) : `a ${typeof value}`;
  return { code: "not_an_object", message: `A record must be an object, and this is ${found}.` };
}
