import type { Field } from "@intake/core";
import { definitionOf, innermost } from "@intake/core/cells";
import { z } from "zod";

/** A built-in rule that a value breaks. */
export interface Breach {
  /** `max`, `min`, or the name of a string format. */
  rule: string;
  /** What is wrong, such as "above 100". */
  fault: string;
  /** For a bound that can be moved: the number, or the length, that it would have to allow. */
  reach?: number;
  /** The type itself is the format, so plain text would do without it. */
  isType?: boolean;
}

function breachOf(issue: z.core.$ZodIssue, value: unknown, format: string | undefined): Breach | undefined {
  if (issue.code === "invalid_format") {
    const fault = issue.format === "regex" ? "not of the pattern" : `not of the format ${issue.format}`;
    return { rule: issue.format, fault, isType: issue.format === format };
  }
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const isText = typeof value === "string";
  const reach = issue.exact ? undefined : isText ? value.length : Number(value);
  const [rule, bound, words] =
    issue.code === "too_big"
      ? ["max", issue.maximum, isText ? "longer than" : issue.inclusive ? "above" : "not below"]
      : ["min", issue.minimum, isText ? "shorter than" : issue.inclusive ? "below" : "not above"];
  return { rule, fault: `${words} ${bound}`, reach };
}

/** Tests decoded values by a field's bounds and formats, if it has any. The user's own refinements are left to the run. */
export function builtInRules({ kind, schema, caught }: Field): ((value: unknown) => Breach | undefined) | undefined {
  if (caught || !["string", "integer", "number"].includes(kind)) return undefined;
  const plain = innermost(schema);
  const definition = definitionOf(plain);
  const checks = definition.checks?.filter((check) => check._zod.def.check !== "custom") ?? [];
  if (checks.length === 0 && !(kind === "string" && definition.format)) return undefined;
  const rules = z.clone(plain, { ...definition, checks });
  return (value) => {
    const issue = z.safeParse(rules, value).error?.issues[0];
    return issue && breachOf(issue, value, definition.format);
  };
}
