import { bind, type TableSpec } from "@intake/core/binding";
import { mappingOf } from "@intake/core/checking";
import { assigned, sourceOf } from "./columns.js";
import type { Vocabulary } from "./fields.js";
import type { HeldFile } from "./held-file.js";
import type { Recalled } from "./memory.js";
import type { ColumnMatch, SavedFile } from "./state.js";

/** The headers that are a field's very name, in the Table or else in the template. `others` are the rest. */
export function namedColumns(spec: TableSpec, { titles }: Vocabulary, { head, headers }: HeldFile) {
  const titled = spec.columns.map((it) => ({ ...it, title: titles.get(it.field.key) }));
  const { columns, extras } = bind({ ...spec, columns: titled }, headers, head.layout);
  const named = new Map(columns.flatMap(({ field, index }) => (index < 0 ? [] : [[field.key, headers[index]]])));
  const inputs = new Map(columns.map(({ field, inputs }) => [field.key, inputs?.map(({ header }) => header)]));
  return { named, inputs, others: extras.map((place) => headers[place]) };
}

/** The fields of one file while they get their columns, from the surest evidence to the weakest. */
class Matching {
  constructor(
    private readonly spec: TableSpec,
    private readonly file: HeldFile,
    public columns: ColumnMatch[],
    /** The headers that no field has taken, and that nobody has turned down. */
    readonly free: Set<string>,
  ) {}

  private isOpen(field: string | null): boolean {
    return this.columns.some((it) => it.field === field && it.header === null && !it.from);
  }

  private set(field: string | null, news: Partial<ColumnMatch>): void {
    this.columns = this.columns.map((it) => (it.field === field ? { ...it, ...news } : it));
  }

  /** Takes an earlier file's columns, where both the field and the column are still free. */
  follow({ columns }: SavedFile, how: Partial<ColumnMatch>): void {
    for (const [header, field] of Object.entries(columns))
      if (this.free.has(header) && this.isOpen(field) && this.free.delete(header)) this.set(field, { header, ...how });
  }

  /** A field's own name wins over what was saved, but not unseen. */
  markOverruled({ columns }: SavedFile): void {
    const saved = new Map(Object.entries(columns));
    for (const { field, header } of this.columns) {
      const isAgreed = this.columns.some((it) => it.header === header && it.field === saved.get(header as string));
      if (header === null || isAgreed) continue;
      this.set(field, { by: "likely", hint: this.file.headers.find((it) => saved.get(it) === field) });
    }
  }

  /** Splits a column again. One value for all rows is only suggested: nothing in a file shows that it still holds. */
  remake({ made }: SavedFile): void {
    const open = Object.entries(made).filter(([field]) => this.isOpen(field));
    const halves = (from: string): number => open.filter(([, it]) => "from" in it && it.from === from).length;
    const fillings = open.filter(([, it]) => "text" in it || (this.free.has(it.from) && halves(it.from) === 2));
    this.columns = assigned(this.spec, this.file, this.columns, new Map(fillings));
    for (const [field, it] of fillings) this.set(field, "text" in it ? { by: "likely" } : { reused: true });
    for (const column of this.columns) this.free.delete(sourceOf(column) as string);
  }

  suggest(): void {
    const { head, headers } = this.file;
    const binding = bind(this.spec, headers, head.layout);
    const columns = binding.columns.filter(({ field }) => this.isOpen(field.key));
    const extras = [...this.free].map((header) => headers.indexOf(header));
    for (const { field, suggestion, confidence } of mappingOf({ ...binding, columns, extras }, head)) {
      if (suggestion === null) continue;
      this.set(field, confidence === "possible" ? { hint: suggestion } : { header: suggestion, by: confidence });
    }
  }
}

/**
 * Pairs fields with columns: by name, then as was saved for files of this shape, then by suggestion. What was saved for
 * other files is only suggested. `settled` is false where a person should look.
 */
export function matchColumns(
  spec: TableSpec,
  vocabulary: Vocabulary,
  file: HeldFile,
  fields: ColumnMatch[],
  { own, others }: Recalled,
) {
  const { named, inputs, others: free } = namedColumns(spec, vocabulary, file);
  const { headerless } = file.head.layout;
  const byName = fields.map((it): ColumnMatch => {
    const header = named.get(it.field);
    if (header === undefined) return it;
    return it.from
      ? { ...it, from: inputs.get(it.field), by: "name" }
      : { ...it, header, by: headerless ? "likely" : "name" };
  });
  const matching = new Matching(spec, file, byName, new Set(free));
  // A position says nothing of what next month's column holds.
  if (own && !headerless) {
    matching.markOverruled(own);
    matching.follow(own, { by: "choice", reused: true });
    matching.remake(own);
    for (const header of free) if (own.columns[header] === null) matching.free.delete(header);
  }
  for (const other of headerless ? [] : others) matching.follow(other, { by: "likely" });
  matching.suggest();
  // A column that nobody has seen is worth a look, unless every field has one already.
  const isSettled = ({ by, required }: ColumnMatch): boolean =>
    by === "name" || by === "choice" || (by === null && !required && matching.free.size === 0);
  return { columns: matching.columns, settled: matching.columns.every(isSettled) };
}
