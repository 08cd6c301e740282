import { z } from "zod";
import { Failure } from "../cell/decoding.js";
import { FOOTER } from "../detect/footers.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";
import { soundRecords } from "../source/sound-records.js";
import type { Source } from "../source/source.js";
import { cellOf } from "./binding.js";
import { FileReader } from "./file-reader.js";
import { KeyIndex } from "./key-index.js";
import { headerScorer } from "./match-headers.js";
import { type TableSpec, tableSpec } from "./spec.js";
import { keyText } from "./unique.js";

/** The values that one field may take, and what to call them in a message. */
export interface KnownValues {
  values: KeyIndex;
  name: string;
}

/** Reads the other file's column with the field's own type, so that `007` and `7` compare as the rows do. */
async function readColumn(
  type: z.core.$ZodType,
  source: Source,
  header: string,
  signal: AbortSignal,
): Promise<KnownValues> {
  const spec = tableSpec(z.object({ value: type }), { columns: { value: { header } }, extraColumns: "ignore" });
  const known = { values: new KeyIndex(), name: `the column ${quote(header)}` };
  let file: FileReader | undefined;
  for await (const records of source.open({ signal, scoreHeader: headerScorer([{ names: [header] }]) })) {
    if (file?.given !== records.layout) file = new FileReader(spec, records, { onUnknown() {} });
    known.name = `the column ${quote(header)} of ${records.layout.source}`;
    const damaged = records.damaged.find(({ errors }) => errors[0].code !== FOOTER.code);
    if (damaged) {
      const place = `${records.layout.source}:${records.line(damaged.record)}`;
      throw new IntakeError("bad_reference", `${place}, which the Table refers to: ${damaged.errors[0].message}`);
    }
    for (const record of soundRecords(records)) {
      const [column] = file.reader(records, record).binding.columns;
      const cell = column.decode(cellOf(records, record, column));
      // A value that the type rejects can equal no row's.
      const parsed = cell instanceof Failure ? undefined : await z.safeParseAsync(type, cell);
      if (parsed?.data != null) known.values.add(keyText(parsed.data), 0, 0);
    }
  }
  return known;
}

/** The references that the Table lists itself, by field. */
export function listedReferences(spec: TableSpec): Map<string, KnownValues> {
  const loaded = new Map<string, KnownValues>();
  for (const [key, reference] of Object.entries(spec.options.references ?? {})) {
    if (!reference || !(Symbol.iterator in reference)) continue;
    const values = new KeyIndex();
    for (const value of reference) values.add(keyText(value), 0, 0);
    loaded.set(key, { values, name: "the Table's list of known values" });
  }
  return loaded;
}

/** Those, and the ones in other files. */
export async function loadReferences(spec: TableSpec, signal: AbortSignal): Promise<Map<string, KnownValues>> {
  const loaded = listedReferences(spec);
  for (const [key, reference] of Object.entries(spec.options.references ?? {})) {
    if (!reference || !("column" in reference)) continue;
    const type = spec.columns.find(({ field }) => field.key === key)?.field.schema ?? z.string();
    loaded.set(key, await readColumn(type, reference.source, reference.column, signal));
  }
  return loaded;
}

/** The other files that a Table reads. */
export function referencedSources(spec: TableSpec): Source[] {
  return Object.values(spec.options.references ?? {}).flatMap((it) =>
    it && "source" in it && it.source ? [it.source] : [],
  );
}
