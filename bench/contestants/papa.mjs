import fs from "node:fs";
import Papa from "papaparse";
import { convert, delimiter, input, route, schema } from "./by-hand.mjs";

let header = true;
Papa.parse(fs.createReadStream(input, "utf8"), {
  delimiter,
  skipEmptyLines: true,
  chunk({ data }) {
    for (const cells of data) {
      if (!header) route(schema.safeParse(convert(cells)), cells);
      header = false;
    }
  },
});
