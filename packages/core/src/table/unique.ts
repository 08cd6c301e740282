import { toJson } from "../rejection/wording.js";
import type { RawRecord } from "../source/source.js";
import { type Claim, KeyIndex } from "./key-index.js";

/** A key that an earlier record holds. It is JSON. */
export interface Clash {
  key: string;
  source: string;
  line: number;
}

/** Decides which record holds each unique key. A shard cannot know, so it has a judge that only takes notes. */
export interface KeyJudge {
  /** Gives a record all of its keys or, if one is taken, none. */
  claim(keys: readonly string[], source: string, line: number): Clash | undefined;
}

/** A value as text that is equal only for equal values of one field. */
export function keyText(value: unknown): string {
  return typeof value === "object" ? String(toJson(value)) : String(value);
}

/** A row's key under a rule, after the rule's number, or undefined where a part of it is null. */
export function keyOf(row: RawRecord, fields: readonly string[], rule: number): string | undefined {
  if (fields.length === 1) return row[fields[0]] == null ? undefined : `${rule}:${keyText(row[fields[0]])}`;
  const values = fields.map((field) => row[field]);
  return values.some((value) => value == null) ? undefined : `${rule}:${toJson(values)}`;
}

export const ruleOfKey = (key: string): number => Number.parseInt(key, 10);

/** The judge of a whole run: the first record to claim a key keeps it. */
export class UniqueKeys implements KeyJudge {
  readonly index = new KeyIndex();
  sources: string[] = [];

  claim(keys: readonly string[], source: string, line: number): Clash | undefined {
    // A single key is looked for and added in one step.
    for (let i = keys.length > 1 ? 0 : 1; i < keys.length; i++) {
      const first = this.index.find(keys[i]);
      if (first) return this.clash(keys[i], first);
    }
    let file = this.sources.lastIndexOf(source);
    if (file < 0) file = this.sources.push(source) - 1;
    for (const key of keys) {
      const first = this.index.add(key, file, line);
      if (first) return this.clash(key, first);
    }
    return undefined;
  }

  private clash(key: string, { file, line }: Claim): Clash {
    return { key, source: this.sources[file], line };
  }
}
