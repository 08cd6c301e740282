// `#pages` is this module in Node, and no-pages.ts where there are no files to write a page to.
import { providePages } from "@intake/core/node";

/** Gives a value once a run's report can be a page. The pages are loaded only by a run that writes one. */
export function withPages<Value>(value: Value): Value {
  providePages(() => import("./report-pages.js"));
  return value;
}
