import type { Field } from "@intake/core";
import {
  cellDecoder,
  type Decoding,
  Failure,
  isNullMarker,
  isPlainObject,
  itemsOf,
  MISSING,
  type Votes,
} from "@intake/core/cells";
import { detached, isEmpty, MASK, toJson } from "@intake/core/wording";
import { type Breach, builtInRules } from "./rules.js";
import type { Example } from "./types.js";

const EXAMPLES = 3;
const MOST_VALUES = 20;
const LONGEST_CELL = 200;
/** Objects whose keys are data, such as ids, have no end of them. */
const MOST_KEYS = 1000;

/** The record that is being looked at. */
export interface Spot {
  source: string;
  line(): number;
  /** Whether a cell's text would give away a sensitive value. */
  hides(text: string): boolean;
}

const textOf = (cell: unknown): string => (typeof cell === "string" ? cell.trim() : String(toJson(cell)));

/** The cells of one field that have one fault. */
export class Sightings {
  count = 0;
  readonly examples: Example[] = [];
  /** The first distinct cells. */
  readonly values = new Set<string>();
  /** `values` lacks some, because there are many, or they are long or sensitive. */
  partial = false;
  hidden = false;

  note(spot: Spot, cell?: unknown): void {
    this.count++;
    const text = isEmpty(cell) ? undefined : textOf(cell);
    if (this.examples.length === EXAMPLES && (!text || this.partial || this.values.has(text))) return;
    const hidden = !!text && spot.hides(text);
    const shown = text && (hidden ? MASK : detached(text.slice(0, LONGEST_CELL)));
    if (this.examples.length < EXAMPLES)
      this.examples.push({ source: spot.source, line: spot.line(), ...(shown && { cell: shown }) });
    if (!text || this.values.has(text)) return;
    this.hidden ||= hidden;
    if (shown === text && this.values.size < MOST_VALUES) this.values.add(shown);
    else this.partial = true;
  }
}

/** Counts a sighting under a name, of which only so many are kept. */
export function noteUnder(all: Map<string, Sightings>, name: string, spot: Spot, most = MOST_KEYS): void {
  if (!all.has(name) && all.size < most) all.set(detached(name), new Sightings());
  all.get(name)?.note(spot);
}

type Fault = "absent" | "empty" | "contrary" | "ambiguous" | "unit" | "member" | "sign" | "century" | "type";
const FAULTS: Record<string, Fault | undefined> = {
  ambiguous_date: "ambiguous",
  ambiguous_number: "ambiguous",
  ambiguous_sign: "sign",
  ambiguous_year: "century",
  wrong_unit: "unit",
  invalid_enum: "member",
};

/** How the cells of one column of one file are read, with the count of those for and against its spelling. */
export interface ColumnDecoder {
  decode(cell: unknown): unknown;
  votes?: Votes;
  /** Where a cell is a list: what parts its items, and how each is read. */
  list?: { separator: string; item: ColumnDecoder };
}

/** What is seen of one field, and of the fields inside it, as the records pass. */
export class FieldWatch {
  /** Cells that hold something. */
  filled = 0;
  /** Cells that are there, filled or not. */
  present = 0;
  readonly faults = new Map<Fault, Sightings>();
  readonly breaches = new Map<string, Breach & { cells: Sightings }>();
  readonly children: FieldWatch[];
  /** The keys of an object that no field takes. */
  readonly extras = new Map<string, Sightings>();
  /** The members of an enum, or of a boolean, that some cell had. */
  readonly members = new Set<unknown>();
  /** The first cell that does not decode to the type. */
  firstFailure: Failure | undefined;
  private readonly ballots = new Map<string, Votes>();
  private readonly rules: ReturnType<typeof builtInRules>;
  private readonly known: Set<string>;
  private readonly nested: ColumnDecoder;

  constructor(readonly field: Field) {
    const holdsFields = field.kind === "object" || field.kind === "array";
    this.children = holdsFields ? (field.fields ?? []).map((child) => new FieldWatch(child)) : [];
    this.known = new Set(this.children.map((child) => child.field.key));
    this.rules = builtInRules(field);
    this.nested = { decode: cellDecoder(field, { typed: true }) };
  }

  readingFor(source: string, how: Decoding): ColumnDecoder {
    const votes = this.ballots.get(source) ?? { agree: 0, object: 0, open: 0 };
    this.ballots.set(source, votes);
    const { separator } = how;
    const item = separator && this.children[0]?.readingFor(source, { ...how, separator: undefined, typed: false });
    return { votes, decode: cellDecoder(this.field, { ...how, votes }), ...(item && { list: { separator, item } }) };
  }

  /** In some file, more cells fit only another date order or decimal mark than fit only the one that it was read by. */
  get contradicted(): boolean {
    return [...this.ballots.values()].some(({ agree, object }) => object > agree);
  }

  fault(name: Fault): Sightings {
    const sightings = this.faults.get(name) ?? new Sightings();
    this.faults.set(name, sightings);
    return sightings;
  }

  see(cell: unknown, spot: Spot, { decode, votes, list } = this.nested): void {
    if (cell !== undefined) this.present++;
    if (this.seeInside(cell, spot, list?.item)) return;
    const objections = votes?.object;
    const value = decode(cell);
    if (value == null) return;
    if (list && value !== MISSING && this.seeInside(itemsOf(cell, list.separator), spot, list.item)) return;
    if (!(value instanceof Failure)) this.seeValue(value, cell, spot);
    else if (cell === undefined) this.fault("absent").note(spot);
    else if (this.isEmpty(value, cell)) this.fault("empty").note(spot, cell);
    else {
      this.filled++;
      const fault = votes?.object !== objections ? "contrary" : (FAULTS[value.code] ?? "type");
      if (fault === "type") this.firstFailure ??= value;
      this.fault(fault).note(spot, cell);
    }
  }

  /** In an enum, `None` may well be a new member. */
  private isEmpty(failure: Failure, cell: unknown): boolean {
    return failure === MISSING || (this.field.kind !== "enum" && typeof cell === "string" && isNullMarker(cell.trim()));
  }

  private seeValue(value: unknown, cell: unknown, spot: Spot): void {
    this.filled++;
    if (this.field.kind === "enum" || this.field.kind === "boolean") this.members.add(value);
    const breach = this.rules?.(value);
    if (!breach) return;
    const seen = this.breaches.get(breach.rule) ?? { ...breach, cells: new Sightings() };
    this.breaches.set(breach.rule, seen);
    if (seen.reach !== undefined && breach.reach !== undefined)
      seen.reach = (breach.rule === "max" ? Math.max : Math.min)(seen.reach, breach.reach);
    seen.cells.note(spot, cell);
  }

  private seeInside(cell: unknown, spot: Spot, reading?: ColumnDecoder): boolean {
    if (this.children.length === 0) return false;
    if (this.field.kind === "array" && Array.isArray(cell))
      for (const item of cell) this.children[0].see(item, spot, reading);
    else if (this.field.kind === "object" && isPlainObject(cell)) {
      for (const child of this.children)
        child.see(Object.hasOwn(cell, child.field.key) ? cell[child.field.key] : undefined, spot);
      if (this.field.extras !== "keep")
        for (const key of Object.keys(cell)) if (!this.known.has(key)) noteUnder(this.extras, key, spot);
    } else return false;
    this.filled++;
    return true;
  }
}
