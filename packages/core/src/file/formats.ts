import type { Sink } from "../sink/sink.js";
import type { Target } from "../sink/target.js";
import type { WriteOptions } from "../sink/write-options.js";
import type { ByteSource } from "../source/input.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Source } from "../source/source.js";

/** A file format, such as xlsx. */
export interface Format {
  /** Lower case, without the dot. */
  extensions: readonly string[];
  read?(bytes: ByteSource, options: ReadOptions): Source;
  write?(target: Target, options: WriteOptions): Sink<object>;
}

/** A place that is not a plain local file, such as a bucket or a database. */
export interface Place {
  /** Whether a path or URL names such a place. */
  matches(location: string): boolean;
  /** The bytes there, in a format that their name tells. */
  bytes?(location: string): ByteSource;
  /** Takes the bytes of a format that the name tells. */
  target?(location: string): Target;
  /** Takes rows, where the place has no file format. */
  sink?(location: string, options: WriteOptions): Sink<object>;
}

/** What `fromFile` and `toFile` can do beyond CSV and JSON. Core imports no connector, so it is handed them. */
export interface Connectors {
  formats: readonly Format[];
  places: readonly Place[];
}
