import type { Records } from "@intake/core";
import { toJson } from "@intake/core/wording";

/** A cell as the customer sees it. */
export function textOf(cell: unknown): string {
  return cell == null ? "" : typeof cell === "object" ? String(toJson(cell)) : String(cell);
}

/** A record's cell under a header, or undefined where it has none. */
export function cellUnder(records: Records, index: number, header: string): unknown {
  const { headers } = records.layout;
  if (headers) return headers.includes(header) ? records.cell(index, headers.indexOf(header)) : undefined;
  const cells = records.object(index);
  return Object.hasOwn(cells, header) ? cells[header] : undefined;
}
