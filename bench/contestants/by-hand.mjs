// What the JavaScript peers share: a converter as one would write it for the file, zod, and buffered output.
import fs from "node:fs";
import { columnsOf, MOST_ITEMS, schemaOf } from "../columns.mjs";

export const [workload, input, output, rejects, job] = process.argv.slice(2);
export const delimiter = ",";
export const schema = schemaOf(workload);

function conversion(type, cell) {
  if (type === "boolean") return `${cell} === "true" ? true : ${cell} === "false" ? false : ${cell}`;
  return type === "integer" || type === "number" ? `Number(${cell})` : cell;
}

/** One object literal over an array of cells, which is the quickest shape for V8. */
export const convert = new Function(
  "c",
  `return { ${columnsOf(workload).map(({ key, type }, i) => `${key}: c[${i}] === "" ? null : ${conversion(type, `c[${i}]`)}`)} };`,
);

function lineWriter(file) {
  const handle = fs.openSync(file, "w");
  let pending = "";
  const flush = () => {
    fs.writeSync(handle, pending);
    pending = "";
  };
  process.on("beforeExit", flush);
  return (value) => {
    pending += `${JSON.stringify(value)}\n`;
    if (pending.length > 65_536) flush();
  };
}

const [write, reject] = [lineWriter(output), lineWriter(rejects)];
const writeGift = job && lineWriter(`${output}.gifts`);
/** With a `job`, it checks and routes as the library's contestant does. */
const acceptInJob = (order) => (order.quantity > MOST_ITEMS ? reject(order) : (order.gift ? writeGift : write)(order));
const accept = job ? acceptInJob : write;
let count = 0;

export function route(result, record) {
  count++;
  if (result.success) accept(result.data);
  else
    reject({
      number: count,
      record,
      errors: result.error.issues.map(({ code, path, message }) => ({ code, path, message })),
    });
}
