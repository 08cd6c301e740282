/** A batch's rows, as bytes in their Sink's format. The one object stands in the place of each row. */
export class EncodedRows {
  bytes: Uint8Array | undefined;
}
