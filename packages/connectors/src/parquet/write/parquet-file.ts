import type { ByteWriter, Field } from "@intake/core";
import { concatBytes } from "@intake/core/reading";
import { CREATED_BY, MAGIC, SEAL_KEY, sealOf } from "../seal.js";
import { Column } from "./column.js";
import { type Chunk, encodeChunk } from "./encode-chunk.js";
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
  private offset = MAGIC.length;
  private begun = false;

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
    const chunks: Chunk[] = [];
    for (const column of this.columns) {
      const chunk = encodeChunk(column, rows, this.offset);
      this.offset += chunk.bytes.length;
      chunks.push(chunk);
    }
    const size = chunks.reduce((sum, chunk) => sum + chunk.size, 0);
    const group = { 1: chunks.map(({ index }) => index), 2: BigInt(size), 3: BigInt(rows) };
    this.groups.push(new Encoded(thriftOf(group)));
    this.finishedRows += rows;
    [this.rows, this.bytes] = [0, 0];
    await this.send(chunks.map(({ bytes }) => bytes));
  }

  private async send(parts: Uint8Array[]): Promise<void> {
    const start = this.begun ? [] : [Buffer.from(MAGIC)];
    this.begun = true;
    await this.out.write(concatBytes([...start, ...parts]));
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
    await this.send([sealed, rest, tail]);
  }
}
