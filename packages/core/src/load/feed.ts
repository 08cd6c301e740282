import { printable } from "../rejection/wording.js";

/** Fields that have one value in every row. */
export type Constants = Readonly<Record<string, string | number | boolean>>;

/** Whose rows a load brings. It is JSON, and both a quarantine and the record of loads keep it. */
export interface Feed {
  /** The fields that mark the rows which the feed owns. */
  scope?: Constants;
  /** Fields that are only added. */
  set?: Constants;
}

export const constantsOf = ({ scope, set }: Feed): Constants => ({ ...set, ...scope });

/** Each as `FIELD=VALUE`, in order of name. A flag gives only text, so 7 and "7" are one value. */
export const pairsOf = (constants: Constants = {}): string[] =>
  Object.entries(constants)
    .map(([field, value]) => `${field}=${value}`)
    .sort();

export const areSame = (a: Constants | undefined, b: Constants | undefined): boolean =>
  JSON.stringify(pairsOf(a)) === JSON.stringify(pairsOf(b));

/** The first field to which the two give different values. */
export const conflictOf = (a: Constants = {}, b: Constants = {}): string | undefined =>
  Object.keys(a).find((field) => Object.hasOwn(b, field) && String(a[field]) !== String(b[field]));

/** Whether a scope shows that two feeds have no row in common. */
export const areApart = (a: Feed, b: Feed): boolean =>
  (conflictOf(a.scope, constantsOf(b)) ?? conflictOf(constantsOf(a), b.scope)) !== undefined;

/** A feed as a message names it. */
export const optionsOf = ({ scope, set }: Feed): string =>
  Object.entries({ scope, set })
    .flatMap(([name, constants]) =>
      pairsOf(constants).length > 0 ? `\`${name}: ${printable(JSON.stringify(constants))}\`` : [],
    )
    .join(" and ");

/** One feed from several, of which the later wins. A field that any has in its scope is in the scope. */
export function mergeFeeds(...feeds: Feed[]): Feed {
  const all = Object.entries<Constants[string]>(Object.assign({}, ...feeds.map(constantsOf)));
  const part = (scoped: boolean): Constants | undefined => {
    const some = all.filter(([field]) => feeds.some(({ scope = {} }) => Object.hasOwn(scope, field)) === scoped);
    return some.length > 0 ? Object.fromEntries(some) : undefined;
  };
  return { scope: part(true), set: part(false) };
}
