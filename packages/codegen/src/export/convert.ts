import { quote } from "@intake/core/wording";
import { z } from "zod";
import {
  decimalDigits,
  type JsonSchema,
  portableRules,
  rulesAfterRewrite,
  withoutVagueKeys,
  withStandIn,
} from "./true-of-rows.js";

export type { JsonSchema };

/** The types that JSON lacks, as Intake writes them. */
const AS_WRITTEN: Record<string, JsonSchema> = {
  bigint: { type: "string", pattern: "^-?[0-9]+$" },
  date: { type: "string", format: "date-time" },
};

const NOT_JSON = /^(?:bigint|date|transform|custom|map|set)$/;

const MENDS = {
  input: [portableRules],
  output: [rulesAfterRewrite, portableRules, decimalDigits, withStandIn, withoutVagueKeys],
};

interface Conversion {
  io: "input" | "output";
  /** The key of the field that is converted, where it is not the whole row. */
  key?: string;
  /** Unknown keys stay in the rows. */
  keepsExtras?: boolean;
  /** Collects what JSON Schema cannot state. */
  leftOut: Set<string>;
}

/** zod's own converter, held to what a strict validator takes, and never stricter than the type. */
export function convert(schema: z.core.$ZodType, { io, key, keepsExtras, leftOut }: Conversion): JsonSchema {
  const leave = (what: string, path: (string | number)[]): void => {
    const keys = [key, ...path.filter((_, i) => path[i - 1] === "properties")].filter((step) => step !== undefined);
    leftOut.add(`${what} of ${keys.length > 0 ? quote(keys.join(".")) : "the row"}`);
  };
  const unrepresentable = ({ zodSchema, path }: { zodSchema: z.core.$ZodType; path: (string | number)[] }) => {
    const { type, checks = [] } = zodSchema._zod.def;
    if (type === "default") return {};
    if (!AS_WRITTEN[type]) leave(type === "transform" ? "a transform" : "the type", path);
    else if (checks.some((check) => check._zod.def.check !== "custom")) leave("the bounds", path);
    return { ...AS_WRITTEN[type] };
  };
  return z.toJSONSchema(schema, {
    io,
    unrepresentable,
    override({ zodSchema, jsonSchema, path }) {
      // An older zod leaves these types open without asking.
      if (NOT_JSON.test(zodSchema._zod.def.type) && !jsonSchema.type)
        Object.assign(jsonSchema, unrepresentable({ zodSchema, path }));
      const converted = { type: zodSchema, json: jsonSchema, leave: (what: string) => leave(what, path) };
      for (const mend of MENDS[io]) mend(converted);
      if (keepsExtras && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
}
