// Checks a file in Node, into nothing, and prints the time that the run took: node node.mjs FILE
import { fromFile, pipeline, toNowhere } from "intake";
import { orders } from "./table.mjs";

const started = performance.now();
const { rejected } = await pipeline(fromFile(process.argv[2]))
  .validate(orders)
  .to(toNowhere())
  .run({ quarantine: toNowhere() });
console.log(JSON.stringify({ check: performance.now() - started, rejected }));
