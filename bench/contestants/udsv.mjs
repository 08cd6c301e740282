import fs from "node:fs";
import { inferSchema, initParser } from "udsv";
import { z } from "zod";
import { convert, delimiter, input, route, schema } from "./by-hand.mjs";

const compiled = z.compile(schema);
const onRecord = (cells) => route(compiled.safeParse(convert(cells)), cells);
let parser;
for await (const text of fs.createReadStream(input, "utf8")) {
  parser ??= initParser(inferSchema(text, { col: delimiter, encl: '"' }));
  parser.chunk(text, parser.stringArrs, onRecord);
}
parser.end();
