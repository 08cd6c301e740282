import { type ContractField, narrow } from "../contract.js";
import { bare, isWord, literalIn, nameIn, sqlOf, type Token } from "./tokens.js";

/** Finds the field that a name in a rule stands for. */
export type FieldNamed = (name: string | undefined) => ContractField | undefined;

function split(tokens: Token[], word: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isWord(token, word)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** The rules that must all hold. `x BETWEEN 1 AND 2` is two. */
function conjuncts(whole: Token[]): Token[][] {
  const tokens = bare(whole);
  if (tokens.some((it) => isWord(it, "or") || isWord(it, "case") || isWord(it, "not"))) return [tokens];
  const parts = split(tokens, "and");
  for (const [i, part] of parts.entries()) {
    const [subject, least] = split(part, "between");
    if (least && parts[i + 1]) parts.splice(i, 2, [...subject, ">=", ...least], [...subject, "<=", ...parts[i + 1]]);
  }
  return parts.length > 1 ? parts.flatMap(conjuncts) : parts;
}

/** The literals of `IN (…)`, or of `= ANY (ARRAY[…])` as Postgres prints it. */
function membersOf(operator: string, right: Token[]): string[] | undefined {
  const [word, list] = isWord(right[0], "any") ? bare(right.slice(1)) : [];
  const items = operator === "in" ? right : operator === "=" && isWord(word, "array") ? [list] : undefined;
  const members = items && split(bare(items), ",").map(literalIn);
  return members?.every((it) => it !== undefined) ? members : undefined;
}

function carryLength(field: ContractField, operator: string, count: number): boolean {
  if (!/^(?:[<>]=?|==?)$/.test(operator) || !Number.isInteger(count)) return false;
  if (operator[0] !== "<") field.minLength = Math.max(field.minLength ?? 0, count + Number(operator === ">"));
  if (operator[0] !== ">") field.maxLength = Math.min(field.maxLength ?? count, count - Number(operator === "<"));
  return true;
}

/** Puts a rule on its field, if it is simple enough. */
function carry(rule: Token[], fieldNamed: FieldNamed): boolean {
  const at = rule.findIndex((it) => typeof it === "string" && /^(?:[<>!=]=?|<>|in)$/i.test(it));
  if (at < 0) return false;
  const [left, operator, right] = [bare(rule.slice(0, at)), String(rule[at]).toLowerCase(), rule.slice(at + 1)];
  const value = literalIn(right);
  const measured = /^(?:char(?:acter)?_)?length$/i.test(String(left[0])) && fieldNamed(nameIn(left.slice(1)));
  if (measured) return carryLength(measured, operator, Number(value));
  const field = fieldNamed(nameIn(left));
  if (!field) return false;
  const members = membersOf(operator, right);
  if (members) field.members = members.filter((it) => field.members?.includes(it) ?? true);
  else if (value === "" && /^(?:<>|!=)$/.test(operator)) carryLength(field, ">", 0);
  else if (value === undefined || !/^[<>]=?$/.test(operator)) return false;
  else narrow(field, operator[0] === ">" ? "min" : "max", { value, exclusive: operator.length === 1 });
  return true;
}

/** Carries over what a CHECK says of bounds, lengths and members, and gives the parts that remain. */
export function carryCheck(check: Token[], fieldNamed: FieldNamed): string[] {
  return conjuncts(check).flatMap((rule) => (carry(rule, fieldNamed) ? [] : [`CHECK (${sqlOf(rule)})`]));
}

/** The expression of each CHECK in a statement. */
export function checksIn(tokens: Token[]): Token[][] {
  return tokens.flatMap((it, i) => (!Array.isArray(it) ? [] : isWord(tokens[i - 1], "check") ? [it] : checksIn(it)));
}
