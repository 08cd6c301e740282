import type { Doubt, Want } from "@intake/core";
import { fittingLists, namesPath } from "@intake/core/reading";
import { quote, quoteList } from "@intake/core/wording";
import { unescapeText } from "../xlsx/text.js";
import { unprefixed } from "./namespaces.js";
import type { Branch, Outline } from "./outline.js";

/** Whether a `records` option names a branch. It may leave out the first steps, and may have prefixes. */
export function namesBranch(records: string, branch: Branch): boolean {
  const wanted = records.replace(/[\w-]+:/g, "");
  if (namesPath(wanted, "")) return !branch.parent?.parent;
  let path = branch.name;
  for (let above = branch.parent; above && !namesPath(wanted, path); above = above.parent) {
    if (!above.parent) return false;
    path = `${above.name}.${path}`;
  }
  return true;
}

/** The repeated elements that lie in no other. Bare values count only where there is nothing else beside them. */
export function outerLists({ branches }: Pick<Outline, "branches">): Branch[] {
  const isInList = ({ parent }: Branch): boolean => !!parent && (parent.repeats || isInList(parent));
  const outer = branches.filter((it) => it.repeats && !isInList(it));
  const whole = outer.filter(({ hasParts }) => hasParts);
  return whole.length > 0 ? whole : outer.filter(({ parent }) => parent?.children.size === 1);
}

/** The one record of a document in which nothing repeats: the innermost element that wraps all of the others. */
export function loneRecord({ document }: Outline): Branch | undefined {
  let branch = document;
  for (
    let [only] = branch.children.values();
    branch.children.size === 1 && only.hasParts;
    [only] = only.children.values()
  ) {
    branch = only;
  }
  return branch === document ? undefined : branch;
}

/** A Table may have a name with or without its prefix, and with or without `_x0020_` undone. */
const spellingsOf = (key: string): string[] => [key, unprefixed(key)].flatMap((it) => [it, unescapeText(it)]);

/**
 * The elements that have the Table's columns, the best first. One that is there only once, such as a header, rivals a list
 * only if it has the same name or fits as well. One around or within the best does only if it repeats and fits as well.
 */
function fittingBranches(branches: readonly Branch[], want: Want): Branch[] {
  const scoreHeader = (keys: string[]): number => want.scoreHeader?.(keys.flatMap(spellingsOf)) ?? 0;
  const possible = fittingLists(
    branches.filter((it) => it.hasParts || it.repeats),
    { scoreHeader },
  );
  const scores = new Map(possible.map((it) => [it, scoreHeader(it.keys)]));
  const score = (branch: Branch): number => scores.get(branch) ?? 0;
  const [best, ...others] = possible.sort((a, b) => score(b) - score(a) || Number(b.repeats) - Number(a.repeats));
  const isRival = (it: Branch): boolean => {
    const asGood = score(it) === score(best);
    if (it.isWithin(best) || best.isWithin(it)) return asGood && it.repeats && it.hasParts && it.name !== best.name;
    return it.repeats || asGood || it.name === best.name;
  };
  return best ? [best, ...others.filter(isRival)] : [];
}

/** In ISO 20022's statements, reports and notices the entries are the records, though the balances may be more. */
export const isEntries = (path: string): boolean => /(?:^|\.)BkToCstmr\w+\.\w+\.Ntry$/.test(path);

/** The elements that could be the records, one for each path. */
export function candidates({ branches }: Pick<Outline, "branches">, want: Want): Branch[] {
  const entries = branches.filter(({ path }) => isEntries(path));
  const found = want.scoreHeader ? fittingBranches(branches, want) : entries[0] ? entries : outerLists({ branches });
  const paths = new Set<string>();
  return found.filter(({ path }) => !paths.has(path) && paths.add(path));
}

/** Whether a document has only empty wrappers, as a feed has on a day with nothing to send. */
export const isHollow = ({ branches }: Outline): boolean =>
  branches.every((it, i) => !it.hasText && !it.repeats && (i === 0 || it.attributes.size === 0));

/** Asks about what stands around the records, which no row gets, and offers each list in it. */
export function leftOut(records: Branch, { branches }: Outline): Doubt[] {
  const names: string[] = [];
  for (let inner = records, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
    const beside = [...outer.children.values()].filter((it) => it !== inner && (it.hasText || it.hasParts));
    names.unshift(...[...outer.attributes.values()].map(({ local }) => local), ...beside.map(({ name }) => name));
  }
  if (names.length === 0) return [];
  const text = `The records are the ${quote(records.path)} elements. What stands around them is left out: ${quoteList(names, 12)}.`;
  const around = records.parent?.parent && [
    { label: "If the element around them is the record", table: { records: records.parent.path } },
  ];
  const isInOther = ({ parent }: Branch): boolean =>
    !!parent && !records.isWithin(parent) && ((parent.repeats && parent.hasParts) || isInOther(parent));
  const lists = branches
    .filter((it) => it.repeats && it.hasParts && !isInOther(it) && !records.isWithin(it))
    .filter(({ path }) => !`${path}.`.startsWith(`${records.path}.`))
    .map(({ name, path }) => ({ label: `If the ${quote(name)} elements are the records`, table: { records: path } }));
  return [{ code: "keys_left_out", text, answers: [...lists, ...(around ?? [])] }];
}
