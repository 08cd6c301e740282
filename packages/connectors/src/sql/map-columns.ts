import { type Field, IntakeError } from "@intake/core";
import { matchHeaders } from "@intake/core/binding";
import { quote, quoteList } from "@intake/core/wording";
import type { DatabaseTable } from "./database.js";
import type { Dialect } from "./dialect.js";
import { addColumnSql, columnName } from "./statements.js";

/** The index of each field's column, matched as headers are. It throws where a value or every row would be lost. */
export function mapColumns(
  dialect: Dialect,
  { quoted, columns }: DatabaseTable,
  fields: readonly Field[],
  given: Record<string, string> = {},
): number[] {
  const nameOf = ({ key }: Field): string => columnName(dialect, key, given);
  const wanted = fields.map((field) =>
    Object.hasOwn(given, field.key) ? { names: [nameOf(field)] } : { names: [field.key, nameOf(field)], fromKey: true },
  );
  const { columns: places, rivals } = matchHeaders(
    wanted,
    columns.map(({ name }) => name),
  );

  for (const [field, names] of rivals) {
    const message = `The field ${quote(fields[field].key)} fits the columns ${quoteList(names)} of ${quoted}. Name one in the columns option.`;
    throw new IntakeError("column_conflict", message);
  }
  const homeless = fields.filter((_, i) => places[i] < 0);
  if (homeless.length > 0) {
    const statements = homeless.map((field) => addColumnSql(dialect, quoted, nameOf(field), field));
    throw new IntakeError(
      "no_column",
      `The table ${quoted} has no column for ${quoteList(homeless.map(({ key }) => key))}. Name one in the columns option, or add it: ${statements.join(" ")}`,
    );
  }
  const twice = places.find((place, i) => places.indexOf(place) < i);
  if (twice !== undefined)
    throw new IntakeError("column_conflict", `Two fields go to the column ${quote(columns[twice].name)} of ${quoted}.`);
  const computed = places.findIndex((place) => columns[place].computed);
  if (computed >= 0) {
    const message = `${quoted} computes its column ${quote(columns[places[computed]].name)} by itself. Remove the field ${quote(fields[computed].key)}.`;
    throw new IntakeError("column_conflict", message);
  }
  const unfilled = columns.filter((it, place) => it.notNull && it.defaulted === false && !places.includes(place));
  if (unfilled.length > 0) {
    throw new IntakeError(
      "no_field",
      `The table ${quoted} needs a value in ${quoteList(unfilled.map(({ name }) => name))}, and no field gives one. Add a field, or give the column a default.`,
    );
  }
  return places;
}
