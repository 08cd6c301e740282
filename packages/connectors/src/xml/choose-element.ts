import type { Doubt, Want } from "@intake/core";
import { fittingLists, namesPath } from "@intake/core/reading";
import { quote, quoteList } from "@intake/core/wording";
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

/**
 * The elements that have the Table's columns, the best first. One that is there only once, such as a header, rivals a list
 * only if it has the same name or fits as well. One around or within the best does only if it repeats and fits as well.
 */
function fittingBranches(branches: readonly Branch[], want: Want): Branch[] {
  const possible = fittingLists(
    branches.filter((it) => it.hasParts || it.repeats),
    want,
  );
  const scores = new Map(possible.map((it) => [it, want.scoreHeader?.(it.keys) ?? 0]));
  const score = (branch: Branch): number => scores.get(branch) ?? 0;
  const [best, ...others] = possible.sort((a, b) => score(b) - score(a) || Number(b.repeats) - Number(a.repeats));
  const isRival = (it: Branch): boolean => {
    const asGood = score(it) === score(best);
    if (it.isWithin(best) || best.isWithin(it)) return asGood && it.repeats && it.hasParts && it.name !== best.name;
    return it.repeats || asGood || it.name === best.name;
  };
  return best ? [best, ...others.filter(isRival)] : [];
}

/** The elements that could be the records. */
export function candidates(outline: Pick<Outline, "branches">, want: Want): Branch[] {
  return want.scoreHeader ? fittingBranches(outline.branches, want) : outerLists(outline);
}

/** Whether a document has only empty wrappers, as a feed has on a day with nothing to send. */
export const isHollow = ({ branches }: Outline): boolean =>
  branches.every((it, i) => !it.hasText && !it.repeats && (i === 0 || it.attributes.size === 0));

/** Asks about what stands around the records, which no row gets. */
export function leftOut(records: Branch): Doubt[] {
  const names: string[] = [];
  for (let inner = records, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
    const beside = [...outer.children.values()].filter((it) => it !== inner && (it.hasText || it.hasParts));
    names.unshift(...outer.attributes, ...beside.map(({ name }) => name));
  }
  if (names.length === 0) return [];
  const text = `The records are the ${quote(records.path)} elements. What stands around them is left out: ${quoteList(names, 12)}.`;
  const around = records.parent?.parent && [
    { label: "If the element around them is the record", table: { records: records.parent.path } },
  ];
  return [{ code: "keys_left_out", text, answers: around ?? [] }];
}
