import type { Field } from "@intake/core";
import { toJson } from "@intake/core/wording";
import { ByteBuilder } from "@intake/core/writing";
import { type Plain, plainValue, unfit } from "../../rows/values.js";
import { type ColumnType, columnType, PHYSICAL } from "./column-types.js";
import type { Struct } from "./thrift.js";

/** Many files may be open at once, each with many columns. */
const FIRST_BYTES = 256;

/** One column of the row group that is being filled. It holds bytes, so the rows can die young. */
export class Column {
  readonly key: string;
  readonly type: ColumnType;
  readonly optional: boolean;
  /** The values that are not null, in the PLAIN encoding. */
  readonly values: ByteBuilder = new ByteBuilder(FIRST_BYTES);
  /** For each row of an optional column: 1 where it has a value. */
  readonly present: ByteBuilder = new ByteBuilder(FIRST_BYTES);
  private readonly typeName: string;
  private readonly isJson: boolean;
  private lastStart = 0;

  constructor(field: Field) {
    this.key = field.key;
    [this.typeName, this.type] = columnType(field);
    this.optional = field.nullable || field.optional;
    this.isJson = this.typeName === "JSON";
  }

  /** Its SchemaElement. */
  get element(): Struct {
    const { physical, width, marks } = this.type;
    const length = physical === PHYSICAL.FIXED ? width : undefined;
    return { 1: physical, 2: length, 3: Number(this.optional), 4: this.key, ...marks };
  }

  /** Appends a row's value, and gives the bytes that it took. It throws, and appends nothing, if the value does not fit. */
  add(value: unknown): number {
    const { values, present, key } = this;
    this.lastStart = values.length;
    if (value != null) {
      const plain = this.isJson ? toJson(value) : typeof value === "object" ? plainValue(key, value) : value;
      values.reserve(16);
      if (!this.type.put(plain as NonNullable<Plain>, values)) throw this.refusal(value);
    } else if (!this.optional) throw unfit(key, null, "its schema does not allow.");
    if (this.optional) {
      present.reserve(1);
      present.byte(value == null ? 0 : 1);
    }
    return 1 + values.length - this.lastStart;
  }

  /** Takes the last value back, since a later column refused its row. */
  undo(): void {
    this.values.length = this.lastStart;
    if (this.optional) this.present.length--;
  }

  private refusal(value: unknown): Error {
    this.values.length = this.lastStart;
    // What no column of any Sink can hold has its own words.
    plainValue(this.key, value);
    return unfit(this.key, value, `a Parquet ${this.typeName} column cannot hold unchanged.`);
  }
}
