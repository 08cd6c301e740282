// The library with user code in the path: every row is mapped, and routed to one of two files.
import { fromFile, pipeline, toJsonl } from "intake";
import { ADD_NET, schemaOf } from "../columns.mjs";

const [workload, input, output, rejects, routed] = process.argv.slice(2);
await pipeline(fromFile(input))
  .validate(schemaOf(workload))
  .map(ADD_NET[routed])
  .route((order) => (order.gift ? "gifts" : "others"), { gifts: toJsonl(`${output}.gifts`), others: toJsonl(output) })
  .run({ quarantine: toJsonl(rejects) });
