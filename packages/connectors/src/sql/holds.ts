import { isDateKind } from "@intake/core/cells";
import type { Sample } from "@intake/core/loads";
import type { Plain } from "../rows/values.js";
import type { Target } from "./target.js";

/** So many plain comparisons go first, to use any index and to spare most rows their digest. */
const MOST_FILTERS = 3;

/** The fields by which a sample's rows are looked for. */
function comparedFor(target: Target, { rows, fields, byKey }: Sample, mapped: boolean): number[] {
  const constants = [...target.scope, ...target.set];
  const others = [...target.fields.keys()].filter((it) => !constants.includes(it));
  let own = target.indexes(fields);
  // Once a map has renamed most fields, any of them may be the file's. A time is the likeliest to be the run's own.
  if (mapped && 2 * own.length < others.length) {
    const isTime = (it: number): boolean => isDateKind(target.fields[it].kind) && target.fields[it].kind !== "date";
    own = others.filter((it) => own.includes(it) || !isTime(it));
  }
  const isFilled = (key: number[]): boolean =>
    rows.every((row) => target.valuesIn(row, key)?.every((it) => it !== null));
  const key = byKey ? target.keysAmong([...own, ...constants]).find(isFilled) : undefined;
  return [...new Set([...(key ?? own), ...constants])];
}

/** For each of some rows: its digest, and how many stored rows equal it. */
async function countEqual(target: Target, compared: readonly number[], rows: Plain[][]) {
  const { comparer, table } = target;
  const filters = [...compared.entries()]
    .filter(([i, field]) => comparer.hasEquals(field) && rows.every((row) => row[i] !== null))
    .slice(0, MOST_FILTERS + target.scope.length)
    .map(([i, field]) => `${target.stored(field)} IN (SELECT c${i} FROM given)`);
  const stored = comparer.digest(compared, (field) => target.stored(field));
  const given = comparer.digest(compared, (_, i) => `given.c${i}`);
  const counts = `SELECT ${stored} AS digest, count(*) AS count FROM ${table.quoted} AS stored WHERE ${filters.join(" AND ") || "true"} GROUP BY 1`;
  const sql = `SELECT n, digest, count FROM (SELECT n, ${given} AS digest FROM given) AS wanted LEFT JOIN (${counts}) AS found USING (digest)`;
  const found = await comparer.ask<{ digest: string; count: number | string | null }>(sql, rows, compared, true);
  return new Map(found.map(({ n, digest, count }) => [rows[n], { digest, count: Number(count ?? 0) }]));
}

/** Whether a table holds each row of some samples. It may have no index, so all that are alike share one pass over it. */
export async function holds(target: Target, samples: readonly Sample[], mapped: boolean): Promise<boolean[][] | Error> {
  const all = samples.map((sample) => {
    const compared = comparedFor(target, sample, mapped);
    return { compared, rows: compared.length > 0 ? sample.rows.map((row) => target.valuesIn(row, compared)) : [] };
  });
  const found: boolean[][] = all.map(() => []);
  for (const kind of new Set(all.filter(({ rows }) => rows.length > 0).map(({ compared }) => String(compared)))) {
    const alike = [...all.entries()].filter(([, { compared }]) => String(compared) === kind);
    const [[, { compared }]] = alike;
    // A user may be allowed to insert rows, and not to see them.
    const seen = await target.database.tryQuery(
      `SELECT ${compared.map((it) => target.name(it))} FROM ${target.table.quoted} LIMIT 0`,
    );
    if (seen instanceof Error) return seen;
    const counts = await countEqual(
      target,
      compared,
      alike.flatMap(([, { rows }]) => rows.filter((it) => it !== undefined)),
    );
    for (const [i, { rows }] of alike) {
      const met = new Map<string | undefined, number>();
      found[i] = rows.map((row) => {
        const { digest, count = 0 } = (row && counts.get(row)) ?? {};
        met.set(digest, (met.get(digest) ?? 0) + 1);
        return (met.get(digest) as number) <= count;
      });
    }
  }
  return found;
}
