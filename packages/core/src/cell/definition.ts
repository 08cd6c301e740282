import type { z } from "zod";
import type { DecimalLimits } from "./decimal-text.js";

/** The parts of the definitions of zod's types and checks that Intake reads. */
export interface Definition extends z.core.$ZodTypeDef {
  format?: string;
  precision?: number | null;
  /** It is one of the checks that `decimal()` makes. */
  decimal?: DecimalLimits;
  local?: boolean;
  offset?: boolean;
  check?: string;
  value?: unknown;
  inclusive?: boolean;
  length?: number;
  minimum?: number;
  maximum?: number;
  pattern?: RegExp;
  fn?: unknown;
  innerType?: z.core.$ZodType;
  in?: z.core.$ZodType;
  out?: z.core.$ZodType;
  left?: z.core.$ZodType;
  right?: z.core.$ZodType;
  shape?: Record<string, z.core.$ZodType>;
  catchall?: z.core.$ZodType;
  valueType?: z.core.$ZodType;
  element?: z.core.$ZodType;
  options?: z.core.$ZodType[];
  getter?: () => z.core.$ZodType;
}

export const definitionOf = (part: z.core.$ZodType | z.core.$ZodCheck<never>): Definition =>
  part._zod.def as Definition;

/** The type beneath wrappers such as `.optional()` and `.catch()`, and before any transform. */
export function innermost(schema: z.core.$ZodType): z.core.$ZodType {
  const { innerType, in: first, getter } = definitionOf(schema);
  const inner = innerType ?? first ?? getter?.();
  return inner ? innermost(inner) : schema;
}
