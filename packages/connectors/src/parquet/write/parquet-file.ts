import type { ByteWriter, Field } from "@intake/core";
import { ByteBuilder } from "@intake/core/writing";
import { CREATED_BY, MAGIC, SEAL_KEY, sealOf } from "../seal.js";
import { Column } from "./column.js";
import { encodeChunk } from "./encode-chunk.js";
import { Encoded, thriftOf } from "./thrift.js";

/** A file that is being written, one row group at a time. */
export class ParquetFile {
  /** The rows and bytes of the group that is being filled. */
  rows = 0;
  bytes = 0;
  private readonly columns: Column[];
  /** Each finished RowGroup of the footer. As bytes they take a tenth of the memory. */
  private readonly groups: Encoded[] = [];
  private finishedRows = 0;
  /** How many bytes have been written. */
  private offset = 0;

  constructor(
    fields: readonly Field[],
    private readonly out: ByteWriter,
  ) {
    this.columns = fields.map((field) => new Column(field));
  }

  /** It throws, and adds nothing, if a column cannot hold its value. */
  add(values: readonly unknown[]): void {
    const { columns } = this;
    let i = 0;
    try {
      for (; i < columns.length; i++) this.bytes += columns[i].add(values[i]);
    } catch (refusal) {
      while (i > 0) columns[--i].undo();
      throw refusal;
    }
    this.rows++;
  }

  async endGroup(): Promise<void> {
    const { rows } = this;
    const out = this.nextBytes(this.bytes >> 1);
    const chunks = this.columns.map((column) => encodeChunk(column, rows, out, this.offset));
    const size = chunks.reduce((sum, chunk) => sum + chunk.size, 0);
    const group = { 1: chunks.map(({ index }) => index), 2: BigInt(size), 3: BigInt(rows) };
    this.groups.push(new Encoded(thriftOf(group)));
    this.finishedRows += rows;
    [this.rows, this.bytes] = [0, 0];
    this.offset += out.length;
    await this.out.write(out.take());
  }

  private nextBytes(size: number): ByteBuilder {
    const out = new ByteBuilder(size);
    if (this.offset === 0) out.text(MAGIC);
    return out;
  }

  async finish(): Promise<void> {
    if (this.rows > 0) await this.endGroup();
    const { columns } = this;
    const schema = [{ 4: "schema", 5: columns.length }, ...columns.map(({ element }) => element)];
    // The struct goes on after the fields that are sealed, so the byte that ends it is left off.
    const sealed = thriftOf({ 1: 1, 2: schema, 3: BigInt(this.finishedRows), 4: this.groups }).subarray(0, -1);
    const orders = columns.map(() => ({ 1: {} }));
    const rest = thriftOf({ 5: [{ 1: SEAL_KEY, 2: sealOf(sealed) }], 6: CREATED_BY, 7: orders }, 4);
    const tail = Buffer.from(`0000${MAGIC}`);
    tail.writeUInt32LE(sealed.length + rest.length);
    const out = this.nextBytes(sealed.length);
    for (const part of [sealed, rest, tail]) out.append(part);
    await this.out.write(out.take());
  }
}
