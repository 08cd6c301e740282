import type { ByteBuilder } from "./byte-builder.js";

/** A batch's rows, as bytes in their Sink's format. The one object stands in the place of each row. */
export class EncodedRows {
  constructor(private readonly built: ByteBuilder) {}

  bytes(): Buffer {
    return this.built.take();
  }
}
