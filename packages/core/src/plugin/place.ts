import type { Sink } from "../sink/sink.js";
import type { Target } from "../sink/target.js";
import type { WriteOptions } from "../sink/write-options.js";
import type { ByteSource } from "../source/input.js";

/** What a glob needs to know of the Place that it is in. */
export interface Folders {
  /** The end of the location, which may be a glob. The rest is put before each path that matches. */
  path: string;
  /** The files in a folder and `depth` levels below it, by their paths from there. A folder that is missing has none. */
  filesBelow(folder: string, depth: number): string[];
}

/** Turns a name, such as `s3://bucket/orders.csv`, into bytes to read or somewhere to write. */
export interface Place {
  name: string;
  /** Whether a path or URL names something here. */
  matches(location: string): boolean;
  bytes?(location: string): ByteSource;
  /** Lets a location here be a glob, in Node. */
  folders?(location: string): Folders;
  /** Takes the bytes of whichever Format the name tells. */
  target?(location: string): Target;
  /** Takes rows, where the Place has no files, as a database has not. */
  sink?(location: string, options: WriteOptions): Sink<object>;
}
