import type { ColumnOptions } from "@intake/core";
import { looseHeader } from "@intake/core/binding";
import { counted, quote } from "@intake/core/wording";
import type { ColumnProfile, Profile } from "@intake/profiler";
import { cellDrift } from "./cell-drift.js";
import { columnsByHeader, Evidence } from "./evidence.js";
import { type FieldWatch, Sightings } from "./field-watch.js";
import { type Finding, finding } from "./finding.js";
import { guessRenames, type Rename } from "./renames.js";
import type { TableWatch } from "./table-watch.js";
import type { Drift } from "./types.js";

type Named = Pick<Drift, "column" | "path">;

/** Turns what was seen of some files into drift, in the order of the Table's fields. */
class Explanation {
  readonly drift: Drift[] = [];
  readonly notes: Drift[] = [];
  private readonly evidence: Evidence;
  private readonly wantsExtras: boolean;

  constructor(
    private readonly table: TableWatch,
    private readonly profile: Profile,
  ) {
    this.evidence = new Evidence(table.sources.size > 1);
    this.wantsExtras = ["warn", "error"].includes(table.spec.extraColumns);
  }

  private add(at: Named, { kind, ...rest }: Finding, list = this.drift): void {
    list.push({ kind, ...at, ...rest });
  }

  explain(): void {
    const { table } = this;
    const profiles = columnsByHeader(this.profile.columns);
    for (const [i, { field, names, scoped, options = {} }] of table.spec.columns.entries()) {
      const at = { column: options.from?.join(" + ") || names[0], path: [field.key] };
      // What happens to a unit's column is told of its amount.
      if (options.unitOf && !table.fields[i].faults.has("member")) continue;
      if (scoped && !table.headers.has(i)) continue;
      const rename = table.renames.get(i);
      if (rename) this.renamed(at, rename, names);
      const lacking = [...(table.lacking.get(i) ?? [])];
      for (const [column, files] of lacking) {
        const message = `is missing${this.evidence.files("from", files)}, and ${quote(field.key)} is made from it.`;
        this.add({ ...at, column }, finding("missing", files, message, []));
      }
      const needsNone = options.heading || options.from?.length === 0;
      if (lacking.length === 0) this.presence(at, table.fields[i], table.records, needsNone || table.headers.has(i));
      // A profile is of the file's own cells, and not of those that the Table makes of them.
      this.cells(at, table.fields[i], options, options.cell ? undefined : profiles.get(table.headers.get(i) ?? ""));
    }
    // Where no column is known, the first line may be data, and its cells are not to be shown as headers.
    if (table.headers.size === 0) return;
    const forbidden = new Set(table.spec.options.forbidden?.map(looseHeader));
    for (const [header, cells] of table.extras)
      if (!forbidden.has(looseHeader(header))) this.added({ column: header, path: [] }, header, cells, profiles);
  }

  private renamed(at: Named, { header, likely }: Rename, names?: readonly string[]): void {
    const message = `is missing, and ${likely ? "was probably" : "may have been"} renamed to ${quote(header)}.`;
    const choices = names ? [{ label: "If it is the same column", options: { header: [...names, header] } }] : [];
    this.add(at, { ...finding("renamed", new Sightings(), message, choices), header, likely });
  }

  private added(at: Named, header: string, cells: Sightings, profiles: Map<string, ColumnProfile>): void {
    if (!this.wantsExtras) return;
    const column = profiles.get(header);
    const holds = column && (column.type === "empty" ? ", and is empty" : `, of type ${column.type}`);
    const message = `is new${holds ?? ""}.`;
    this.add(at, { ...finding("added", cells, message, []), count: column?.values ?? cells.count, header });
  }

  private presence(at: Named, watch: FieldWatch, records: number, found: boolean): void {
    const absent = watch.faults.get("absent");
    if (absent) {
      const headed = at.path.length === 1 && this.table.headed;
      const where = headed
        ? this.evidence.files("from", absent)
        : ` from ${counted(absent.count, "record")}: ${this.evidence.examples(absent)}`;
      const choices = [{ label: "If files may lack it", zod: ".optional()" }];
      this.add(at, finding("missing", absent, `is missing${where}.`, choices));
    } else if (records > 0 && !found) {
      this.add(at, finding("missing", new Sightings(), "is absent, which the field allows.", []), this.notes);
    } else if (watch.present > 0 && watch.filled === 0 && !watch.faults.has("empty")) {
      this.add(
        at,
        finding("empty", new Sightings(), "has no value in any record, which the field allows.", []),
        this.notes,
      );
    }
  }

  private cells(at: Named, watch: FieldWatch, options: ColumnOptions | undefined, profile?: ColumnProfile): void {
    for (const found of cellDrift({ watch, options, profile, evidence: this.evidence })) this.add(at, found);
    if (watch.children.length === 0) return;
    if (watch.field.kind === "object") this.keys(at, watch, columnsByHeader(profile?.columns));
    else
      this.cells(
        { column: `${at.column}[]`, path: [...at.path, "[]"] },
        watch.children[0],
        options?.separator ? options : undefined,
        profile?.items,
      );
  }

  /** A nested key has no second name, so one that was renamed is also missing and added. */
  private keys(at: Named, { children, extras, filled }: FieldWatch, profiles: Map<string, ColumnProfile>): void {
    const gone = children.filter((child) => child.present === 0);
    const orphans = gone.map(({ field }) => ({ names: [field.key], optional: field.optional, fits: () => true }));
    const renames = guessRenames(orphans, [...extras.keys()]);
    for (const child of children) {
      const { key } = child.field;
      const inner = { column: `${at.column}.${key}`, path: [...at.path, key] };
      const rename = renames[gone.indexOf(child)];
      if (rename) this.renamed(inner, rename);
      this.presence(inner, child, filled, child.present > 0);
      this.cells(inner, child, undefined, profiles.get(key));
    }
    for (const [key, cells] of extras) this.added({ ...at, column: `${at.column}.${key}` }, key, cells, profiles);
  }
}

/** The drift between a Table and the files that were watched, and the differences that the Table allows. */
export function explain(table: TableWatch, profile: Profile): { drift: Drift[]; notes: Drift[] } {
  const explanation = new Explanation(table, profile);
  explanation.explain();
  return { drift: explanation.drift, notes: explanation.notes };
}
