import type { DateOrder, DecimalMark, Progress } from "@intake/core";
import type { ProfileThreads } from "./read/shards.js";
import type { KeyStyle } from "./types.js";

/** The second argument of `profile`. */
export interface ProfileOptions {
  /** How a header becomes a key: `orderId`, `order_id` or `Order ID`. `camel` by default. */
  keys?: KeyStyle;
  /** Settles the dates whose order the file leaves open. */
  dateOrder?: DateOrder;
  /** Settles the numbers whose decimal mark the file leaves open. */
  decimal?: DecimalMark;
  /**
   * The most bytes that the counts may take on each thread. 256 MiB by default, which is enough for 20,000 columns of
   * numbers.
   */
  maxMemory?: number;
  /** Threads that share the work on large CSV and JSONL files. The Profile is the same without them. */
  threads?: ProfileThreads;
  /** How many bytes a thread takes at a time. 4 MiB by default. */
  shardBytes?: number;
  /** Stops the work. */
  signal?: AbortSignal;
  /** Is told how many records and bytes have been read. */
  onProgress?(progress: Pick<Progress, "read" | "bytes" | "size">): void;
}
