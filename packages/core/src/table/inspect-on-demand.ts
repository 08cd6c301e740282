// `#inspect` outside Node. Inspecting is a sixth of a Table's code, and needs a Source anyway. So there `fromFile` brings
// that code along, and a page that only imports a schema does not download it.
import { IntakeError } from "../rejection/error.js";
import type { Source } from "../source/source.js";
import type { inspect as Inspect } from "./inspect.js";

export type Inspectable = Source & { inspect?: typeof Inspect };

export const inspect: typeof Inspect = async (spec, source: Inspectable, answers) => {
  if (source.inspect) return source.inspect(spec, source, answers);
  const message = "Outside Node, inspect() takes a Source from fromFile() or fromRecords(). Make your own a Format.";
  throw new IntakeError("invalid_option", message);
};
