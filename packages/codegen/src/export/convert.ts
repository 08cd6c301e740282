import { quote } from "@intake/core/wording";
import { z } from "zod";

/** A JSON Schema, draft 2020-12. */
export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** zod names formats of its own too, such as `cuid`, and a strict validator refuses a schema that has one. */
const STANDARD_FORMATS = /^(?:date|date-time|time|duration|email|hostname|ipv[46]|uuid)$/;
/** z.url() takes what a browser does, such as spaces and any alphabet, which the format `uri` refuses. */
const HAS_SCHEME = "^[A-Za-z][A-Za-z0-9+.-]*:";

/** The types that JSON lacks, as Intake writes them. */
const AS_WRITTEN: Record<string, JsonSchema> = {
  bigint: { type: "string", pattern: "^-?[0-9]+$" },
  date: { type: "string", format: "date-time" },
};

interface Check {
  check?: string;
  pattern?: RegExp;
}

function checksOf(schema: z.core.$ZodType): Check[] {
  const { def } = schema._zod;
  return [def, ...(def.checks ?? []).map((check) => check._zod.def)] as Check[];
}

/** A JSON Schema pattern has no flags, and is read as Unicode. One that needs otherwise would refuse good rows. */
function isPortable({ source, flags }: RegExp): boolean {
  try {
    return !/[ims]/.test(flags) && !!new RegExp(source, "u");
  } catch {
    return false;
  }
}

function dropPattern(json: JsonSchema, { source }: RegExp): void {
  if (json.pattern === source) delete json.pattern;
  if (json.allOf) json.allOf = json.allOf.filter(({ pattern }) => pattern !== source);
  if (json.allOf?.length === 0) delete json.allOf;
}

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
  return z.toJSONSchema(schema, {
    io,
    unrepresentable({ zodSchema, path }) {
      const { type, checks = [] } = zodSchema._zod.def;
      if (!AS_WRITTEN[type]) leave(type === "transform" ? "a transform" : "the type", path);
      else if (checks.some((check) => check._zod.def.check !== "custom")) leave("the bounds", path);
      return { ...AS_WRITTEN[type] };
    },
    override({ zodSchema, jsonSchema, path }) {
      for (const { check, pattern } of checksOf(zodSchema)) {
        if (check === "custom") leave("a refinement", path);
        if (!pattern || isPortable(pattern)) continue;
        leave("a pattern", path);
        dropPattern(jsonSchema, pattern);
      }
      if (jsonSchema.format === "uri") jsonSchema.pattern ??= HAS_SCHEME;
      if (jsonSchema.format && !STANDARD_FORMATS.test(jsonSchema.format)) delete jsonSchema.format;
      if (keepsExtras && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
}
