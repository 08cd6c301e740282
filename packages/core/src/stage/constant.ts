import type { Constants } from "../load/feed.js";
import { withConstants } from "../table/constant-field.js";
import { Batch } from "./batch.js";
import { extender } from "./extend-row.js";
import type { Stage } from "./stage.js";

/** Adds a field with the same value to each row. */
export function constantStage(field: string, value: Constants[string]): Stage<object, object> {
  const extend = extender(field);
  return {
    definition: [field, value],
    adds: withConstants([], { [field]: value })[0],
    open: (_, next) => ({
      push(batch) {
        const out = new Batch<object>(batch.account);
        for (let i = 0; i < batch.rows.length; i++) out.carry(extend(batch.rows[i], value), batch, i);
        return next.push(out);
      },
      flush: () => next.flush(),
    }),
  };
}
