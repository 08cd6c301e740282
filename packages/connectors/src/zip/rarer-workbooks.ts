// These are loaded together, and only for such a file. Each chunk of its own would cost a page a kilobyte.
export { readOds } from "../ods/read.js";
export { readXls } from "../xls/read.js";
