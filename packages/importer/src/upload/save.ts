import type { Field, Sink } from "@intake/core";
import type { TableSpec } from "@intake/core/binding";

/** One row that `save` or `preview` turns away. */
export interface RefusedRow {
  /** Its index in the rows that were given. */
  index: number;
  /** The field in whose cell the message is shown. With none, it is about the whole row. */
  field?: string;
  /** The customer reads it as it is. */
  message: string;
  /** A code of your own, which `messages` can give a title. */
  code?: string;
}

/** Throw it from `save` or `preview` to turn rows away. That rolls your transaction back, and each error is shown in its cell. */
export class RowsRefused extends Error {
  override readonly name = "RowsRefused";

  constructor(readonly rows: readonly RefusedRow[]) {
    super(`Rows were refused: ${rows.length}. ${rows[0]?.message ?? ""}`.trim());
  }
}

/** What `save` and `preview` are told besides the rows. */
export interface SaveContext<Key extends string = string> {
  /** The same for every try of one upload. The page makes it, so keep it together with the account. */
  id: string;
  /**
   * The fields that the file, the customer's answers or the Table filled. An update should leave the rest alone. Where
   * records have their own keys, as in JSON, reading it turns away those that lack a field which others have.
   */
  readonly given: Key[];
  /** The same for one row, by its index. With this, each record may have other keys. */
  givenIn(index: number): Key[];
}

/** A Sink that gathers the rows, and hands them over as it commits. So the quarantine is in place before they are stored. */
export function toCallback(
  spec: TableSpec,
  id: string,
  take: (rows: never[], context: SaveContext) => Promise<void>,
): Sink<never> {
  const rows: never[] = [];
  const lacks: (readonly Field[])[] = [];
  const known = new Set(spec.columns.map(({ field }) => field.key));
  const lists = new Map<readonly Field[], string[]>();
  const givenIn = (index: number): string[] => {
    const lacking = lacks[index];
    const own = lists.get(lacking) ?? [...known].filter((field) => !lacking.some(({ key }) => key === field));
    lists.set(lacking, own);
    const kept = spec.extraColumns === "keep" ? Object.keys(rows[index]).filter((key) => !known.has(key)) : [];
    return [...own, ...kept];
  };
  let given: string[] | undefined;
  const givenInAll = (): string[] => {
    const all = new Set<string>();
    for (const index of rows.keys()) for (const field of givenIn(index)) all.add(field);
    // One list cannot be right for them all: it would wipe what some rows lack, or drop what others have.
    const gaps = rows.flatMap((_, index) => {
      const own = givenIn(index);
      const lacking = own.length === all.size ? [] : [...all].filter((field) => !own.includes(field));
      return lacking.map((field) => ({ index, field, code: "required", message: "" }));
    });
    if (gaps.length > 0) throw new RowsRefused(gaps);
    return [...all];
  };
  const context = {
    id,
    givenIn,
    get given() {
      given ??= givenInAll();
      return given;
    },
  };
  return {
    open: () => ({
      write(batch, notes) {
        for (const [i, row] of batch.entries()) {
          rows.push(row);
          lacks.push(notes?.lacking(i) ?? []);
        }
      },
      // The application may sort its list or take from it, and an index still means a row as it was given.
      commit: () => take([...rows], context),
      abort() {},
    }),
  };
}
