import { dataLiteral, Identifier } from "./layout.js";

const TOKEN =
  /\["__proto__"\](?=:)|\(\) =>|\/(?:[^/\\]|\\.)+\/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s,:{}[\]]+|[{}[\]]/g;
const WORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, null: null, undefined }));

function stringIn(literal: string): string {
  if (literal.startsWith('"')) return JSON.parse(literal);
  return JSON.parse(
    `"${literal.slice(1, -1).replace(/\\.|"/g, (part) => ({ "\\'": "'", '"': '\\"' })[part] ?? part)}"`,
  );
}

/** Reads what `dataLiteral` wrote, and runs none of it. It throws on anything else. */
export function parseData(code: string): unknown {
  const tokens = (code.match(TOKEN) ?? []).reverse();
  const next = (): string => {
    if (tokens.length === 0) throw new SyntaxError(`${code} ends too soon.`);
    return tokens.pop() as string;
  };
  const until = <Item>(close: string, item: () => Item): Item[] => {
    const items: Item[] = [];
    while (tokens.at(-1) !== close) items.push(item());
    next();
    return items;
  };
  const key = (token: string): string =>
    token.startsWith("[") ? "__proto__" : /^["']/.test(token) ? stringIn(token) : token;
  const value = (): unknown => {
    const token = next();
    if (token === "() =>") return new Identifier(`() => ${dataLiteral(value())}`);
    if (token === "[") return until("]", value);
    if (token === "{") return Object.fromEntries(until("}", () => [key(next()), value()]));
    if (/^["']/.test(token)) return stringIn(token);
    if (token.startsWith("/")) return new RegExp(token.slice(1, -1));
    if (WORDS.has(token)) return WORDS.get(token);
    return /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u.test(token) ? new Identifier(token) : JSON.parse(token);
  };
  return value();
}
