import fs from "node:fs";
import { parse } from "csv-parse";
import { convert, delimiter, input, route, schema } from "./by-hand.mjs";

fs.createReadStream(input)
  .pipe(parse({ delimiter, from: 2 }))
  .on("data", (cells) => route(schema.safeParse(convert(cells)), cells));
