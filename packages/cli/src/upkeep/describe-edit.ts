import { editOf } from "@intake/codegen";
import type { Mark } from "@intake/codegen/update";

/** A choice's edit, with what it costs. */
export function describeEdit({ drops, ...choice }: Mark["choices"][number]): string {
  return drops.length > 0 ? `${editOf(choice)}, which drops ${drops.join(" and ")}` : editOf(choice);
}
