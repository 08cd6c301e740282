import fs from "node:fs";
import { input, route, schema } from "./by-hand.mjs";

let rest = "";
for await (const text of fs.createReadStream(input, "utf8")) {
  const lines = (rest + text).split("\n");
  rest = lines.pop();
  for (const line of lines) route(schema.safeParse(JSON.parse(line)), line);
}
