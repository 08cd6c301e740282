import { type $ZodType, safeParse } from "zod/v4/core";

/** Whether zod takes a value. Its own `validate` builds no Error, but an older zod and `zod/mini` have no such method. */
export const passes = (type: $ZodType & { validate?(value: unknown): boolean }, value: unknown): boolean =>
  type.validate?.(value) ?? safeParse(type, value).success;
