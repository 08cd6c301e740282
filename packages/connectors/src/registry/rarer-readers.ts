// What reads .xls and .ods, which is loaded only for such a file.
export { readOds } from "../ods/read.js";
export { readXls } from "../xls/read.js";
// They use a third of the other readers' code. With all of it named here, a bundler leaves that in one chunk.
export * from "./readers.js";
