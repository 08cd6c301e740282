import CFB from "cfb";

export const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
export const long = (value) => Buffer.from(Int32Array.of(value).buffer);
export const double = (value) => Buffer.from(Float64Array.of(value).buffer);

export function record(type, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([shorts(type, body.length), body]);
}

export const bof = (kind, version = 0x600) => record(0x809, shorts(version, kind, 0, 0));
export const EOF = record(0x0a);
/** The flags and characters of a text of BIFF8. */
export const wide = (text) => Buffer.concat([Buffer.of(1), Buffer.from(text, "utf16le")]);

/** A cell's record. Its row and column are from 0. */
export const cell = (type, row, column, style, ...parts) => record(type, shorts(row, column, style), ...parts);
export const label = (row, column, text) => cell(0x204, row, column, 0, shorts(text.length), wide(text));
export const number = (row, column, value, style = 0) => cell(0x203, row, column, style, double(value));

export const cellsOf = (rows) =>
  rows.flatMap((cells, row) => cells.map((it, column) => (typeof it === "string" ? label : number)(row, column, it)));

/** A compound file, from its streams by path. */
export function compoundOf(streams) {
  const file = CFB.utils.cfb_new();
  for (const [path, bytes] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${path}`, bytes);
  return Buffer.from(CFB.write(file, { type: "buffer" }));
}

/** A workbook's stream. Each sheet is `{ name, records, state, kind }`, and `globals` are the records before them. */
export function streamOf(sheets, globals = [], version = 0x600) {
  const bodies = sheets.map(({ records }) => Buffer.concat([bof(0x10, version), ...records, EOF]));
  const head = (first) => {
    let start = first;
    const listed = sheets.map(({ name = "Sheet1", state = 0, kind = 0 }, i) => {
      start += bodies[i - 1]?.length ?? 0;
      return record(0x85, long(start), [state, kind, name.length], version === 0x600 ? wide(name) : name);
    });
    return Buffer.concat([bof(5, version), ...globals, ...listed, EOF]);
  };
  return Buffer.concat([head(head(0).length), ...bodies]);
}

export const xlsOf = (sheets, globals) => compoundOf({ Workbook: streamOf(sheets, globals) });
