import { datedName } from "@intake/core/node";

/** A free name for an earlier run's quarantine, whose records a new one must not replace. */
export async function asideName(file: string, date: Date, exists: (name: string) => Promise<unknown>): Promise<string> {
  let copy = 1;
  while (await exists(datedName(file, date, copy))) copy++;
  return datedName(file, date, copy);
}
