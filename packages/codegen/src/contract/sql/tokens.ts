/** A word, a number, a sign, or a text or name in its quotes. A list stands for what a pair of brackets holds. */
export type Token = string | Token[];

const TOKEN =
  /--.*|\/\*[\s\S]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|-?\d*\.?\d+(?:e[-+]?\d+)?|[\p{L}_][\p{L}\p{N}_$]*|::|[<>!=]=|<>|\S/giu;
/** The words that go on a type's name, as in `character varying`. */
const TYPE_WORD = /^(?:varying|precision|with|without|time|zone)$/i;

export const isWord = (token: Token | undefined, word: string): boolean =>
  typeof token === "string" && token.toLowerCase() === word;

/** Postgres prints a cast on nearly every literal and many a column. None changes what a simple rule says. */
function withoutCasts(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    if (tokens[i] !== "::") kept.push(tokens[i]);
    else {
      i += tokens[i + 2] === "." ? 3 : 1;
      while (Array.isArray(tokens[i + 1]) || TYPE_WORD.test(String(tokens[i + 1]))) i++;
    }
  }
  return kept;
}

export function tokensOf(sql: string): Token[] {
  const open: Token[][] = [[]];
  for (const [token] of sql.matchAll(TOKEN)) {
    if (token === "(" || token === "[") open.push([]);
    else if ((token === ")" || token === "]") && open.length > 1) {
      const inner = withoutCasts(open.pop() ?? []);
      open.at(-1)?.push(inner);
    } else if (!/^(?:--|\/\*)/.test(token)) open.at(-1)?.push(token);
  }
  return withoutCasts(open[0]);
}

/** The same without brackets around the whole. */
export function bare(tokens: Token[]): Token[] {
  return tokens.length === 1 && Array.isArray(tokens[0]) ? bare(tokens[0]) : tokens;
}

export const sqlOf = (tokens: Token[]): string =>
  tokens
    .map((it) => (Array.isArray(it) ? `(${sqlOf(it)})` : it))
    .join(" ")
    .replaceAll(" ,", ",");

/** The text of a literal. Undefined for any other expression. */
export function literalIn(tokens: Token[]): string | undefined {
  const [only, more] = bare(tokens);
  if (typeof only !== "string" || more !== undefined) return undefined;
  if (only[0] === "'") return only.slice(1, -1).replaceAll("''", "'");
  return /^(?:-?[\d.]|(?:true|false)$)/i.test(only) ? only : undefined;
}

/** The name of a column. Undefined for any other expression. */
export function nameIn(tokens: Token[]): string | undefined {
  const [only, more] = bare(tokens);
  if (typeof only !== "string" || more !== undefined || only[0] === "'") return undefined;
  return /^["`]/.test(only) ? only.slice(1, -1).replaceAll('""', '"') : only;
}
