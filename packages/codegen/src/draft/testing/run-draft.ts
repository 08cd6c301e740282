import { decimal, defineTable, pipeline, toArray } from "@intake/core";
import { z } from "zod";

/** The Table of a draft. The type alias is all that stands between a draft and JavaScript. */
export function tableOf(text) {
  const body = text
    .replace(/^(?:import|export type) .*$/gm, "")
    .replace(/^export const \S+ = defineTable/m, "return defineTable");
  return new Function("decimal", "defineTable", "z", body.replace(/^export /m, ""))(decimal, defineTable, z);
}

export async function runDraft(text, source) {
  const [rows, rejected] = [[], []];
  const report = await pipeline(source)
    .validate(tableOf(text))
    .to(toArray(rows))
    .run({ quarantine: toArray(rejected), maxInvalid: "100%" });
  return { report, rows, rejected };
}
