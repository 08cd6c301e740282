import { pipeline as corePipeline } from "@intake/core";
import { withPages } from "#pages";

// These are core's own functions. Taking them from here puts the connectors in the registry.
export {
  fromFile,
  fromQuarantine,
  type GridFormat,
  type GridRow,
  gridFormat,
  parse,
  toFile,
  toFolder,
} from "@intake/connectors";
export * from "@intake/core";

/** Starts a pipeline on a Source. */
export const pipeline: typeof corePipeline = /* @__PURE__ */ withPages(corePipeline);
