import { quoteName } from "../sql/dialect.js";
import type { PostgresTable } from "./catalog.js";
import type { Connection } from "./connection.js";

const SEQUENCES = `
  SELECT name, seqrelid::regclass::text AS sequence, seqmax::text AS most,
    has_sequence_privilege(seqrelid, 'UPDATE') AND has_sequence_privilege(seqrelid, 'SELECT')
      AND has_column_privilege($1::text, name, 'SELECT') AS allowed
  FROM unnest($2::text[]) name JOIN pg_sequence ON seqrelid = pg_get_serial_sequence($1::text, name)::regclass
  WHERE seqincrement > 0`;

interface Sequence {
  name: string;
  sequence: string;
  most: string;
  allowed: boolean;
}

/** An identity or serial column that is given its values leaves its sequence behind, and the next plain INSERT would clash. */
export async function advanceSequences(
  query: Connection["query"],
  { quoted, columns }: PostgresTable,
  places: readonly number[],
): Promise<string[]> {
  const names = places.map((place) => columns[place]).filter((it) => it.defaulted && it.category === "N");
  const found = names.length > 0 ? await query<Sequence>(SEQUENCES, [quoted, names.map(({ name }) => name)]) : [];
  for (const { name, sequence, most } of found.filter((it) => it.allowed)) {
    const highest = `SELECT max(${quoteName(name)})::bigint AS highest FROM ${quoted} WHERE ${quoteName(name)} <= $2::bigint`;
    await query(`SELECT setval($1, highest) FROM (${highest}) loaded, ${sequence} WHERE highest >= last_value`, [
      sequence,
      most,
    ]);
  }
  return found.filter((it) => !it.allowed).map(({ name }) => name);
}
