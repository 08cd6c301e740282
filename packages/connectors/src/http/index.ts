import type { ReadOptions, Source } from "@intake/core";
import { fromFile } from "../index.js";
import type { HttpOptions } from "./options.js";
import { httpBytes } from "./place.js";

export type { HttpOptions };

/** Reads a download as it arrives, in the format that its path's extension names. A body that is cut short is an error. */
export function fromUrl(url: string | URL, options?: HttpOptions & ReadOptions): Source {
  return fromFile(httpBytes(url, options), options);
}
