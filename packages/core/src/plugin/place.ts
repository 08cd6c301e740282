import type { Sink } from "../sink/sink.js";
import type { Target } from "../sink/target.js";
import type { WriteOptions } from "../sink/write-options.js";
import type { ByteSource } from "../source/input.js";

/** Turns a name, such as `s3://bucket/orders.csv`, into bytes to read or somewhere to write. */
export interface Place {
  name: string;
  /** Whether a path or URL names something here. */
  matches(location: string): boolean;
  bytes?(location: string): ByteSource;
  /** Takes the bytes of whichever Format the name tells. */
  target?(location: string): Target;
  /** Takes rows, where the Place has no files, as a database has not. */
  sink?(location: string, options: WriteOptions): Sink<object>;
}
