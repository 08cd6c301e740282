import { type $ZodType, globalRegistry } from "zod/v4/core";
import type { Field } from "../cell/field.js";

type Meta = { title?: string; description?: string };

function metaIn(type: $ZodType | undefined): Meta {
  if (!type) return {};
  const { innerType, in: first, out } = type._zod.def as { innerType?: $ZodType; in?: $ZodType; out?: $ZodType };
  // The type may be from another copy of zod, with a registry of its own.
  const own = (type as { meta?(): Meta | undefined }).meta?.() ?? globalRegistry.get(type);
  return { ...metaIn(out), ...metaIn(innerType ?? first), ...own };
}

/** What a field's `.meta()` says, also where `.optional()`, `z.preprocess` or the like was put around it. */
export const metaOf = ({ schema }: Field): Meta => metaIn(schema);
