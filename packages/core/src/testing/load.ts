import { fromFile, pipeline, toArray } from "../index.js";

/** Text or bytes as a stream, cut at the given offsets. */
export async function* chunked(content, cuts = []) {
  const bytes = Buffer.from(content);
  const offsets = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (let i = 1; i < offsets.length; i++) yield bytes.subarray(offsets[i - 1], offsets[i]);
}

/** Runs text through a Table, or through none, and gives all that came of it. */
export async function load(content, table, { answers, cuts, ...options } = {}) {
  const [rows, quarantine] = [toArray(), toArray()];
  const records = pipeline(fromFile(chunked(content, cuts), { name: "in.csv", ...options }));
  const report = await (table ? records.validate(table, answers) : records)
    .to(rows)
    .run({ quarantine, maxInvalid: "100%" });
  return {
    report,
    rows: rows.rows,
    values: rows.rows.map(Object.values),
    entries: quarantine.rows,
    /** "line:code" for each error. */
    rejected: quarantine.rows.flatMap(({ _line, _errors }) => _errors.map(({ code }) => `${_line}:${code}`)),
  };
}
