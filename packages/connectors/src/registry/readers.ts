// What reads workbooks, archives and XML. It is loaded on demand, and as one chunk, since its parts share so much.
export { fileTable } from "../grid/sheet-table.js";
export { writeXlsx } from "../xlsx/write.js";
export { rawReader, readXml } from "../xml/read.js";
export { readZipped } from "../zip/read.js";
