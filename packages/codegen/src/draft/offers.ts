// Other ways to read a column, which change what a cell means. A draft only offers them.
import { COUNTERPARTS } from "@intake/core/cells";
import { quote } from "@intake/core/wording";
import type { ColumnProfile } from "@intake/profiler";
import type { Review } from "./review.js";

/** `modifier` is the field's own, such as `nullable`. */
export function offersOn({ list, grouped }: ColumnProfile, modifier: string | undefined): Review[] {
  const reviews: Review[] = [];
  if (list) {
    const zod = `z.array(${COUNTERPARTS[list.items].draft}())${modifier ? `.${modifier}()` : ""}`;
    reviews.push({
      text: `the cells look like lists, with ${quote(list.separator)} between their items.`,
      choices: [{ label: "If they are lists", zod, options: { separator: list.separator } }],
    });
  }
  if (grouped) {
    reviews.push({
      text: "this seems to be filled only in the first record of each group.",
      choices: [{ label: "If an empty cell repeats the one above", options: { fillDown: true } }],
    });
  }
  return reviews;
}
