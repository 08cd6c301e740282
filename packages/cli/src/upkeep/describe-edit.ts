import type { Mark } from "@intake/codegen/update";

/** A choice's edit in a few words, with what it costs. */
export function describeEdit({ zod, options, table, drops }: Mark["choices"][number]): string {
  const settings = Object.entries({ ...options, ...table }).map(([name, value]) =>
    value === undefined ? `no ${name}` : `${name}: ${JSON.stringify(value)}`,
  );
  const edit = [zod, ...settings].filter(Boolean).join(", ");
  return drops.length > 0 ? `${edit}, which drops ${drops.join(" and ")}` : edit;
}
