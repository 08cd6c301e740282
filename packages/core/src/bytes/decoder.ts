/** Turns the bytes of an encoding into text, chunk by chunk. A byte that the encoding lacks becomes U+FFFD. */
export interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string;
}
