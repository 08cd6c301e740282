import {
  IntakeError,
  type Job,
  type Pipeline,
  type QuarantineEntry,
  type Sink,
  type Source,
  toNowhere,
} from "@intake/core";
import { specOf } from "@intake/core/binding";
import type { Choices } from "./choices.js";
import { HeldBack } from "./held-back.js";
import type { ImportOutcome, Preview } from "./outcome.js";
import { faultOf, MOST_ERRORS, type RunSettings, runImport } from "./run.js";
import { RowsRefused, type SaveContext, toCallback } from "./save.js";

/** Where an upload's rows go. */
export interface Destination<Row, Key extends string, Scope = unknown> extends Omit<RunSettings<Row, Key>, "scope"> {
  /** Fields with one value in every row, such as the tenant. Take them from your login, never from the page. */
  scope?: Scope & RunSettings<Row, Key>["scope"];
  /**
   * Stores the rows in your own way. It is called once, and only when every row is valid. Throw `RowsRefused` to turn
   * rows away, and return `{ repeated: true }` where an earlier try with this `id` has stored them.
   */
  save?(rows: NoInfer<Row & Scope>[], upload: SaveContext<NoInfer<Key>>): unknown;
  /** Counts what `save` would do with the rows, and stores nothing. It is called where the page asks for a preview. */
  preview?(rows: NoInfer<Row & Scope>[], upload: SaveContext<NoInfer<Key>>): Preview | Promise<Preview>;
  /** In the place of `save`: adds your own stages to the valid rows, and ends them in a Sink. `id` is the same for every try of one upload. */
  load?(rows: Pipeline<Row>, upload: { id: string }): Job;
  /** Keeps the records that the customer left out, under the code `left_out`, and any totals line. Without it they are only counted. */
  quarantine?: Sink<QuarantineEntry>;
}

export function checkDestination({ load, save, preview }: Destination<unknown, string>): void {
  if (!load === !save) throw new IntakeError("invalid_option", "receiveImport needs either `save` or `load`.");
  if (preview && !save)
    throw new IntakeError("invalid_option", "`preview` goes with `save`. With `load`, a preview is a dry run.");
}

const isAbout = ({ rows }: RowsRefused, count: number): boolean =>
  rows.length > 0 && rows.every(({ index }) => Number.isInteger(index) && index >= 0 && index < count);

/** Runs an upload into the application's `save` or Sinks or, for a preview, says what that would change. */
export async function deliver(
  source: Source,
  choices: Choices,
  { load, save, preview, quarantine = toNowhere(), ...settings }: Destination<unknown, string>,
): Promise<ImportOutcome> {
  const isPreview = choices.only === "preview";
  const held = new HeldBack();
  let result: unknown;
  let failure: { thrown: unknown } | undefined;
  const sink: Sink<never> = toCallback(specOf(settings.table), choices.id, async (rows, context) => {
    const { length } = rows;
    try {
      result = await (isPreview ? preview : save)?.(rows, context);
    } catch (thrown) {
      if (thrown instanceof RowsRefused && isAbout(thrown, length)) {
        const refusals = thrown.rows.map(({ index, code = "custom", ...it }) => ({ ...it, code, row: index }));
        held.refuse(sink, refusals);
      } else failure = { thrown };
      throw new Error("The rows were not saved.");
    }
  });
  try {
    const outcome = await runImport(source, choices, {
      ...settings,
      load: (rows, upload) => held.job(load ? load(rows, upload) : rows.to(sink as Sink<unknown>)),
      quarantine: held.quarantine(isPreview ? toNowhere() : quarantine),
      dryRun: isPreview && !save,
    });
    if (outcome.status !== "imported") return outcome;
    if (isPreview) return { status: "previewed", changes: countsIn(result as Preview | undefined) };
    return (result as { repeated?: unknown } | undefined)?.repeated === true
      ? { ...outcome, imported: 0, repeated: true }
      : outcome;
  } catch (thrown) {
    if (held.refusals.length === 0) throw failure ? failure.thrown : thrown;
    const errors = held.refusals.slice(0, MOST_ERRORS).map(({ record, ...problem }) => {
      const fault = faultOf(record, problem, settings.fields);
      // What `save` says is meant for the customer, whatever its words.
      return save ? { ...fault, fact: problem.message ? { text: problem.message } : undefined } : fault;
    });
    return { status: "rejected", errors };
  }
}

/** Only the counts go to the page, whatever else the application's object holds. */
const countsIn = (it: Preview | undefined): Preview | undefined =>
  it && { inserted: it.inserted, updated: it.updated, unchanged: it.unchanged, removed: it.removed };
