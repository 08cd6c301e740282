import type { ColumnOptions, Table } from "@intake/core";
import { matchHeaders, specOf, type TableSpec, wantedHeaders } from "@intake/core/binding";
import { quote } from "@intake/core/wording";
import { fileName, type KeyStyle, keysOf } from "@intake/profiler";
import type { ts } from "ts-morph";
import type { z } from "zod";
import { draftUnit } from "../draft/field.js";
import { propertyName } from "../draft/literal.js";
import { parseReviews, type Review, reviewLines } from "../draft/review.js";
import { usesDecimal } from "../draft/write-module.js";
import { columnsByHeader, withheld } from "./drift/evidence.js";
import type { Check, Drift } from "./drift/types.js";
import { fitted, fittedToColumn } from "./fit-review.js";
import { wholeChainOf } from "./module/chain.js";
import { editColumns } from "./module/edit-columns.js";
import { importOf } from "./module/imports.js";
import { append, commentAbove } from "./module/lists.js";
import { FieldSites } from "./module/shape.js";
import { columnSites, sharedParts } from "./module/sharing.js";
import { ModuleSource, type Splice } from "./module/source.js";
import { zodName } from "./module/style.js";
import { type Declared, schemasOf } from "./module/tables.js";
import { columnsAt, keyStyleOf, newEntry, newField } from "./new-field.js";
import { questionsOf, raise, raisedIn } from "./raised.js";
import { editedWithTypes } from "./written-types.js";

/** Options for `updateModule`. */
export interface UpdateOptions {
  /** The module's name in errors. */
  name?: string;
  /** The export that the Table is, where the module has several. */
  export?: string;
  /** The style of new keys. By default it is that of the Table's own. */
  keys?: KeyStyle;
  /** Where `defineTable` is imported from, if the module has no Table yet and needs one. */
  importFrom?: string;
  /** The exports on which Tables in other modules are built, or `*` for all. They are left as they are. */
  shared?: readonly string[];
}

/** An updated module, and what became of each drift. */
export interface Update {
  text: string;
  /** New columns, which are now optional fields. */
  added: Drift[];
  /** Those that now have a REVIEW. */
  marked: Drift[];
  /** Those that an earlier update asked about. */
  known: Drift[];
}

function follow(source: ModuleSource, name: string | undefined): Declared {
  const schema = schemasOf(source).find((it) => name === undefined || it.name === name);
  if (!schema)
    throw source.refusal(
      undefined,
      "Its schema is not written out in this file as an exported z.object or defineTable.",
    );
  if (!zodName(source) && !source.imports.has(schema.row.getText()))
    throw source.refusal(undefined, 'It does not have import { z } from "zod".');
  return schema;
}

/** The wrong file would mark every field as missing. */
function refuseStranger(source: ModuleSource, spec: TableSpec, { profile }: Check): void {
  const headers = profile.columns.map(({ header }) => header);
  const inputs = spec.columns.flatMap(({ options }) => options?.from ?? []).map((name) => ({ names: [name] }));
  const isFound = matchHeaders([...wantedHeaders(spec), ...inputs], headers).columns.some((place) => place >= 0);
  if (isFound || profile.dialect?.headerLine === null) return;
  const name = fileName(profile.files[0]?.source ?? "The input");
  throw source.refusal(undefined, `${name} has none of its columns. Check the file, or draft a new module for it.`);
}

/** Collects the edits that some drift calls for. */
class Merge {
  readonly outcome: Omit<Update, "text"> = { added: [], marked: [], known: [] };
  private readonly places: FieldSites;
  private readonly raised: Set<string>;
  private readonly questions = new Set<string>();
  private readonly comments = new Map<ts.Node, string[]>();
  private readonly fields = new Map<ts.ObjectLiteralExpression, string[]>();
  private readonly columns = new Map<string, ColumnOptions>();
  /** Where the evidence comes from. */
  private readonly origin: string;
  private readonly isShared: (node: ts.Node) => boolean;
  private readonly entries: ReturnType<typeof columnSites>;
  /** Whose questions they are, where one module asks them of several Tables on one object. */
  private readonly asker: string;

  constructor(
    private readonly source: ModuleSource,
    private readonly schema: Declared,
    private readonly spec: TableSpec,
    private readonly check: Check,
    private readonly options: UpdateOptions,
  ) {
    this.places = new FieldSites(source, schema.row);
    this.isShared = sharedParts(source, schema, options.shared);
    this.entries = columnSites(source, schema);
    const hasRivals = schemasOf(source).some(
      ({ table, row }) => table && table !== schema.table && row.getText() === schema.row.getText(),
    );
    this.asker = hasRivals ? ` in ${schema.name}` : "";
    this.raised = raisedIn(source).questions;
    const { files } = check.profile;
    this.origin = files.length === 1 ? `in ${fileName(files[0].source)}, ` : "";
  }

  plan(): Splice[] {
    const { source, check } = this;
    const declined = check.drift.filter((drift) => this.isDeclined(drift));
    const isTheirs = ({ path }: Drift): boolean => declined.some((rename) => rename.path[0] === path[0]);
    const drift = [...check.drift.filter((it) => !isTheirs(it)), ...declined.flatMap((it) => this.apart(it))];
    for (const it of drift) if (it.kind !== "added") this.mark(it);
    const added = drift.filter(({ kind }) => kind === "added");
    const wasDeleted = (it: Drift): boolean => this.raised.has(this.questionsOf(it)[0]);
    this.outcome.known.push(...added.filter(wasDeleted));
    this.add(added.filter((it) => !wasDeleted(it)));
    const exact = [...this.fields.values()]
      .flat()
      .some((code) => usesDecimal(code.replace(/^\s*(?:\/\/|\/?\*).*/gm, "")));
    return [
      ...(exact ? importOf(source, "decimal", this.options.importFrom)[1] : []),
      ...[...this.comments].map(([node, lines]) => commentAbove(source, node, lines)),
      ...[...this.fields].flatMap(([literal, codes]) => append(source, literal, codes)),
      ...editColumns(source, this.schema, this.columns, this.options.importFrom),
      ...raise(source, [...this.questions]),
    ];
  }

  /** A rename that was offered, whose REVIEW is gone, and that the Table still does not have. */
  private isDeclined(drift: Drift): boolean {
    if (drift.kind !== "renamed" || drift.path.length > 1 || !this.raised.has(this.questionsOf(drift)[0])) return false;
    const above = this.siteOf(drift.path).anchor.getFullText();
    return !parseReviews(above.split("\n")).some(({ text }) => text.includes(`renamed to ${quote(drift.header)}`));
  }

  private questionsOf(drift: Drift): string[] {
    return questionsOf(drift).map((question) => question + this.asker);
  }

  /** Whether a field, or the row for an empty path, is written in another module or is read by another Table too. */
  private isOthers(path: readonly string[]): boolean {
    const { source, schema, places } = this;
    const written = path.length > 0 ? places.at(path).property : places.shapeAt([])?.literal;
    if (written) return this.isShared(written);
    const { root } = wholeChainOf(source, schema.row);
    return !!schema.table && (source.imports.has(root.getText()) || this.isShared(root));
  }

  /** Whether a column's options can be set without changing another Table's. */
  private ownsColumn(key: string): boolean {
    const written = this.entries.entries.get(key) ?? this.entries.holder;
    return !written || !this.isShared(written);
  }

  /** What a field's marks stand above: the field or, if that is not this Table's alone, its column or the Table. */
  private siteOf(path: readonly string[]): { anchor: ts.Node; fit(review: Review): Review } {
    const { source, schema } = this;
    const statement = source.statementOf(schema.table ?? schema.row);
    const ownsColumn = this.ownsColumn(path[0]);
    if (!this.isOthers(path)) {
      const place = this.places.at(path);
      return { anchor: place.property ?? statement, fit: (review) => fitted(source, place, review, ownsColumn) };
    }
    const entry = ownsColumn ? this.entries.entries.get(path[0]) : undefined;
    return { anchor: entry ?? statement, fit: (review) => fittedToColumn(review, !!entry) };
  }

  /** A rename as what it is once a person has said no: one column that is gone, and one that is new. */
  private apart(rename: Drift): Drift[] {
    const added: Drift = { ...rename, kind: "added", column: rename.header ?? "", path: [] };
    if (this.columnOf(rename)?.field.optional) return [added];
    const choices = [{ label: "If files may lack it", zod: ".optional()" }];
    return [added, { ...rename, kind: "missing", header: undefined, message: "is missing.", choices }];
  }

  private columnOf({ path }: Drift): TableSpec["columns"][number] | undefined {
    return this.spec.columns.find(({ field }) => field.key === path[0]);
  }

  private mark(drift: Drift): void {
    const questions = this.questionsOf(drift);
    if (questions.every((question) => this.raised.has(question))) {
      this.outcome.known.push(drift);
      return;
    }
    for (const question of questions) if (!this.raised.has(question)) this.questions.add(question);
    const review = drift.kind === "renamed" ? this.rename(drift) : { text: drift.message, choices: drift.choices };
    this.comment(drift, { ...review, text: `${this.origin}${quote(drift.column)} ${review.text}` });
    this.outcome.marked.push(drift);
  }

  /** A field that is written elsewhere is marked on what leads to it, and its edits are left to a person. */
  private comment({ path }: Drift, review: Review): void {
    const { anchor, fit } = this.siteOf(path);
    const lines = reviewLines(fit(review));
    this.comments.set(anchor, [...(this.comments.get(anchor) ?? []), ...lines]);
  }

  /** Only a name that is plainly the same is taken unasked, since a wrong one would load another column's values. */
  private rename(drift: Drift): Review {
    const column = this.columnOf(drift);
    const [offer] = drift.choices;
    if (!column || !offer) return { text: drift.message, choices: [] };
    const header = column.options?.header;
    if (header === undefined) return this.firstHeader(drift, column, offer);
    if (!drift.likely || !this.ownsColumn(column.field.key)) return { text: drift.message, choices: [offer] };
    this.columns.set(column.field.key, { ...offer.options });
    const undo = { label: "If it is another column", options: { header } };
    return { text: `${drift.message} The Table now takes both names.`, choices: [undo] };
  }

  /**
   * A key finds a header with any symbol, and a column that is not listed takes any file's unit. A `header` ends both,
   * and the older files are not here to tell what they need, so it is only offered.
   */
  private firstHeader(drift: Drift, column: TableSpec["columns"][number], offer: Review["choices"][number]): Review {
    const unit = !column.options && columnsByHeader(this.check.profile.columns).get(drift.header ?? "")?.pins.unit;
    const text = `${drift.message} If older files have a symbol such as $ in its header or cells, also list that header or unit.`;
    return { text, choices: [{ ...offer, options: { ...offer.options, ...(unit && { unit }) } }] };
  }

  private add(added: readonly Drift[]): void {
    const groups = new Map<string, Drift[]>();
    for (const drift of added) {
      const group = groups.get(JSON.stringify(drift.path)) ?? [];
      groups.set(JSON.stringify(drift.path), group);
      group.push(drift);
    }
    for (const group of groups.values()) this.addTo(group[0].path, group);
  }

  private addTo(path: readonly string[], added: readonly Drift[]): void {
    const { spec, schema, source } = this;
    const literal = this.places.shapeAt(path)?.literal;
    const isOthers = literal ? this.isShared(literal) : this.isOthers(path);
    if (isOthers || (path.length === 0 && !this.ownsColumn(""))) {
      const message = "It is not loaded, and has not been added to what other Tables share.";
      const choices = [{ label: "To leave out every column that has no field", table: { extraColumns: "ignore" } }];
      for (const drift of added) this.mark({ ...drift, message: `${drift.message} ${message}`, choices });
      return;
    }
    if (!literal && path.length === 0)
      throw source.refusal(
        schema.row.getStart(),
        `The new column ${quote(added[0].column)} has no z.object or .extend here to go into.`,
      );
    if (!literal) {
      for (const drift of added) this.mark(drift);
      return;
    }
    const headers = added.map(({ header = "" }) => header);
    const taken = [...spec.columns.map(({ field }) => field.key), ...(this.places.shapeAt([])?.fields.keys() ?? [])];
    const style = this.options.keys ?? keyStyleOf(spec);
    const keys = path.length > 0 ? headers : keysOf(headers, style, new Set(taken));
    const profiles = columnsAt(this.check.profile, spec, path);
    const secret = this.mayBeSecret(path);
    const reviews =
      spec.pivot && path.length === 0
        ? [{ text: "each cell here becomes a row, unless pivotLong's keep names this field.", choices: [] }]
        : [];
    const codes = headers.flatMap((header, i) => {
      const found = profiles.get(header);
      const column = found && secret ? withheld(found) : found;
      const entry = column && path.length === 0 && newEntry(keys[i], column, !!schema.table);
      if (entry) this.columns.set(keys[i], entry);
      if (!column?.units || path.length > 0) return newField(keys[i], column, reviews);
      const [key] = keysOf([`${header} currency`], style, [...taken, ...keys, ...this.columns.keys()]);
      const [unit] = draftUnit({ ...column, key: keys[i], missing: 1, units: { ...column.units, key } });
      this.columns.set(key, unit.options);
      return [newField(keys[i], column, reviews), `${propertyName(key)}: ${unit.zod}`];
    });
    this.fields.set(literal, [...(this.fields.get(literal) ?? []), ...codes]);
    this.outcome.added.push(...added);
    // So that a field which a person then deletes stays away.
    for (const drift of added) this.questions.add(this.questionsOf(drift)[0]);
  }

  /** A new key lies inside a sensitive value, or a new column may be a sensitive one under a name that tells nothing. */
  private mayBeSecret(path: readonly string[]): boolean {
    const gone = [...this.check.drift, ...this.check.notes].filter(
      ({ kind }) => kind === "missing" || kind === "renamed",
    );
    const keys = path.length > 0 ? [path[0]] : gone.map((drift) => drift.path[0]);
    return this.spec.columns.some(({ field, options }) => options?.sensitive && keys.includes(field.key));
  }
}

/**
 * Merges drift into the text of a module, whose Table is `table`. It adds optional fields, second names and REVIEW marks,
 * and leaves every other byte as it is, as it does all that another Table shares. A module that it cannot follow makes it throw, with the reason.
 */
export function updateModule(
  text: string,
  table: Table<unknown> | z.ZodType,
  check: Check,
  options: UpdateOptions = {},
): Update {
  if (check.drift.length === 0) return { text, added: [], marked: [], known: [] };
  const source = new ModuleSource(text, options.name ?? "module");
  const spec = specOf(table);
  refuseStranger(source, spec, check);
  const merge = new Merge(source, follow(source, options.export), spec, check, options);
  return { text: editedWithTypes(source, merge.plan()), ...merge.outcome };
}
