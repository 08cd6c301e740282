import type { Answers, Layout, Records } from "@intake/core";
import {
  type Above,
  type Binding,
  bind,
  cellOf,
  filledDown,
  hasColumn,
  mask,
  ShapeReaders,
  settleFor,
  type TableSpec,
} from "@intake/core/binding";
import { cellDecoder, Failure } from "@intake/core/cells";
import { soundRecords } from "@intake/core/reading";
import { MASK } from "@intake/core/wording";
import { type ColumnDecoder, FieldWatch, noteUnder, type Sightings, type Spot } from "./field-watch.js";
import { guessRenames, type Orphan, type Rename } from "./renames.js";

const MOST_SHAPES = 1000;
const MOST_EXTRAS = 20_000;
const SAMPLE = 200;
const LEAST_FIT = 0.8;

/** A Table laid over one list of headers, with its probable renames in force. */
interface Laid {
  binding: Binding;
  readings: ColumnDecoder[];
  hasSecrets: boolean;
}

type Column = Binding["columns"][number];

/** Whether a field has a column, or columns with dotted headers for its parts. */
const isFound = ({ index, parts }: Column): boolean => index >= 0 || !!parts;

/** The headers in a field's `from` that a file lacks, and that a run would stop for. */
const lackingInputs = ({ inputs = [], index, field }: Column): string[] =>
  index < 0 && field.optional ? [] : inputs.filter((it) => it.index < 0).map(({ header }) => header);

/** The one unclaimed column between the columns of a field's neighbours. */
function inPlace({ columns, headers, extras }: Binding, field: number): string | undefined {
  const before = field === 0 ? -1 : columns[field - 1].index;
  const after = field === columns.length - 1 ? undefined : columns[field + 1].index;
  const snug = (field === 0 || before >= 0) && (after === undefined || after === before + 2);
  return snug && extras.includes(before + 1) ? headers[before + 1] : undefined;
}

/** Looks at every cell as its field would, column by column, and goes on where a run would stop. */
export class TableWatch {
  readonly fields: FieldWatch[];
  /** By the field's index: the header that each has in the files. */
  readonly headers = new Map<number, string>();
  readonly renames = new Map<number, Rename>();
  /** By the field's index: the headers in its `from` that some file lacks. */
  readonly lacking = new Map<number, Map<string, Sightings>>();
  /** The headers that no field takes. */
  readonly extras = new Map<string, Sightings>();
  readonly sources = new Set<string>();
  records = 0;
  /** Every file has a header, so a column is there or not for all of its records. */
  headed = true;
  /** The Layout of the current file's batches, and the same with its spellings. */
  private file: { given: Layout; settled: Layout } | undefined;
  private readers: ShapeReaders | undefined;
  private readonly above: Above = {};
  private fileRenames = new Map<string, string>();
  private readonly shapes = new Map<string, Laid>();

  constructor(
    readonly spec: TableSpec,
    private readonly answers: Answers,
  ) {
    this.fields = spec.columns.map(({ field }) => new FieldWatch(field));
  }

  see(given: Records): void {
    const sound = soundRecords(given);
    const layout = given.layout === this.file?.given ? this.file.settled : this.begin(given, sound);
    const records = filledDown(this.readers as ShapeReaders, given, this.above);
    const { headers } = layout;
    const whole = headers && this.lay(headers, layout);
    for (const record of sound)
      this.seeRecord(whole ?? this.lay(Object.keys(records.object(record)), layout), records, record);
    this.records += sound.length;
  }

  private begin(given: Records, sound: readonly number[]): Layout {
    const layout = settleFor(this.spec, given, this.answers);
    const head = { ...given, layout };
    this.file = { given: given.layout, settled: layout };
    this.sources.add(layout.source);
    this.headed &&= !!layout.headers;
    this.shapes.clear();
    const headers = layout.headers ?? [...new Set(sound.flatMap((record) => Object.keys(head.object(record))))];
    this.fileRenames = this.findRenames(bind(this.spec, headers, layout, this.answers), head, sound.slice(0, SAMPLE));
    const renamed = { ...this.answers, headers: Object.fromEntries(this.fileRenames) };
    this.readers = new ShapeReaders(this.spec, layout, {
      answers: layout.headers ? renamed : this.answers,
      onUnknown() {},
    });
    if (!layout.headers) return layout;
    // Columns are a fact of the file, which holds even where it has no record.
    const { binding, readings } = this.lay(headers, layout);
    const spot = { source: layout.source, line: () => layout.dialect?.headerLine ?? 1, hides: () => false };
    for (const place of binding.extras) noteUnder(this.extras, headers[place], spot, MOST_EXTRAS);
    for (const [i, column] of binding.columns.entries()) {
      const lacking = this.lacking.get(i) ?? new Map();
      this.lacking.set(i, lacking);
      for (const header of lackingInputs(column)) noteUnder(lacking, header, spot);
      if (!isFound(column) && !column.read && !column.inputs) this.fields[i].see(undefined, spot, readings[i]);
    }
    return layout;
  }

  private findRenames(binding: Binding, head: Records, sample: readonly number[]): Map<string, string> {
    const { columns, headers, extras } = binding;
    const lost = [...columns.keys()].filter(
      (i) => !isFound(columns[i]) && hasColumn(columns[i]) && !columns[i].scoped && !binding.rivals.has(i),
    );
    if (lost.length === columns.length || head.layout.headerless) return new Map();
    const orphans = lost.map((i): Orphan => {
      const { field, names, how, options } = columns[i];
      const fits = (header: string): boolean => {
        // The field reads what the function makes of a cell, and not the cell.
        if (options?.cell) return true;
        const decode = cellDecoder(field, { ...how, ...head.layout.spellings?.[header] });
        const column = { index: headers.indexOf(header), header };
        const values = sample.map((record) => decode(cellOf(head, record, column)));
        const misfits = values.filter((it) => it instanceof Failure && !/^(?:required|ambiguous)/.test(it.code));
        return misfits.length <= values.length * (1 - LEAST_FIT);
      };
      return { names, optional: field.optional, fits, inPlace: head.layout.headers && inPlace(binding, i) };
    });
    const guesses = guessRenames(
      orphans,
      extras.map((place) => headers[place]),
    );
    const found = new Map<string, string>();
    for (const [n, i] of lost.entries()) {
      const guess = guesses[n];
      // One new name is offered at a time. Another file's stays an added column until that one is settled.
      if (!guess || (this.renames.get(i) ?? guess).header !== guess.header) continue;
      this.renames.set(i, guess);
      found.set(columns[i].field.key, guess.header);
    }
    return found;
  }

  private lay(headers: readonly string[], layout: Layout): Laid {
    const shape = JSON.stringify(headers);
    const known = this.shapes.get(shape);
    if (known) return known;
    const renamed = Object.fromEntries([...this.fileRenames].filter(([, header]) => headers.includes(header)));
    const binding = bind(this.spec, headers, layout, { ...this.answers, headers: renamed });
    for (const [i, column] of binding.columns.entries()) if (isFound(column)) this.headers.set(i, column.header);
    const laid = {
      binding,
      readings: binding.columns.map(({ how }, i) => this.fields[i].readingFor(layout.source, how)),
      hasSecrets: binding.columns.some(({ options }) => options?.sensitive),
    };
    if (this.shapes.size === MOST_SHAPES) this.shapes.clear();
    this.shapes.set(shape, laid);
    return laid;
  }

  private seeRecord({ binding, readings, hasSecrets }: Laid, records: Records, record: number): void {
    const { source, headers } = records.layout;
    let column = binding.columns[0];
    const spot: Spot = {
      source,
      line: () => records.line(record),
      hides: (value) =>
        hasSecrets &&
        mask({ code: "", column: column.header, value, message: "" }, binding.columns, records, record).value === MASK,
    };
    for (let i = 0; i < binding.columns.length; i++) {
      column = binding.columns[i];
      const cell = cellOf(records, record, column);
      // A record that is cut short is damaged, and says nothing of its file's columns.
      if (headers && (cell === undefined || lackingInputs(column).length > 0)) continue;
      // A function that threw, or a bad line above, costs a record, and the trial run counts that.
      if (!(cell instanceof Failure)) this.fields[i].see(cell, spot, readings[i]);
    }
    if (!headers) for (const place of binding.extras) noteUnder(this.extras, binding.headers[place], spot, MOST_EXTRAS);
  }
}
