import { ByteBuilder } from "@intake/core/writing";

/** A struct that is bytes already. */
export class Encoded {
  constructor(readonly bytes: Uint8Array) {}
}

/** A number is an i32, and a bigint an i64. */
type Value = boolean | number | bigint | string | Uint8Array | Encoded | Struct | Value[];

/** A Thrift struct, by its fields' ids. The ids and enums in this folder are those of the format's parquet.thrift. */
export interface Struct {
  [id: number]: Value | undefined;
}

const TYPE = { TRUE: 1, FALSE: 2, I32: 5, I64: 6, BINARY: 8, LIST: 9, STRUCT: 12 };

export function putVarint(value: number, out: ByteBuilder): void {
  out.reserve(10);
  let rest = value;
  for (; rest > 0x7f; rest = Math.floor(rest / 0x80)) out.byte((rest & 0x7f) | 0x80);
  out.byte(rest);
}

function typeOf(value: Value): number {
  if (typeof value === "boolean") return value ? TYPE.TRUE : TYPE.FALSE;
  if (typeof value === "number") return TYPE.I32;
  if (typeof value === "bigint") return TYPE.I64;
  if (typeof value === "string" || value instanceof Uint8Array) return TYPE.BINARY;
  return Array.isArray(value) ? TYPE.LIST : TYPE.STRUCT;
}

function putValue(value: Value, out: ByteBuilder): void {
  out.reserve(1);
  if (typeof value === "boolean") return;
  if (typeof value === "number" || typeof value === "bigint")
    putVarint(Math.abs(2 * Number(value) + (value < 0 ? 1 : 0)), out);
  else if (typeof value === "string") putValue(Buffer.from(value), out);
  else if (value instanceof Uint8Array) {
    putVarint(value.length, out);
    out.append(value);
  } else if (value instanceof Encoded) out.append(value.bytes);
  else if (Array.isArray(value)) {
    out.byte((Math.min(value.length, 15) << 4) | typeOf(value[0] ?? {}));
    if (value.length >= 15) putVarint(value.length, out);
    for (const item of value) putValue(item, out);
  } else putFields(value, out);
}

/** `after` is the id of the last field that was written already. No two ids here lie more than 15 apart. */
function putFields(struct: Struct, out: ByteBuilder, after = 0): void {
  let last = after;
  for (const [id, value] of Object.entries(struct)) {
    if (value === undefined) continue;
    out.reserve(1);
    out.byte(((Number(id) - last) << 4) | typeOf(value));
    putValue(value, out);
    last = Number(id);
  }
  out.reserve(1);
  out.byte(0);
}

/** A struct, or its fields after the id `after`, in Thrift's compact protocol. */
export function thriftOf(struct: Struct, after?: number): Uint8Array {
  const out = new ByteBuilder(64);
  putFields(struct, out, after);
  return out.take();
}
