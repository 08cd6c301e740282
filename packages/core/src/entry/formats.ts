// What a Format needs in order to scan or unpack bytes by itself. It is not for users.
export { gunzip, gzipped } from "#host";
export { isUtf8, nextTurn } from "#platform";
export { setOwn } from "../cell/parse-json.js";
export { innerExtension } from "../file/extension.js";
export { archiveTooLarge } from "../file/read-file.js";
export { formatCalled } from "../plugin/registry.js";
export { recordTooLarge } from "../source/limits.js";
export { inNaturalOrder } from "../source/natural-order.js";
export { BATCH_BYTES, HEAD_BYTES, rawOf, type TextCursor } from "../source/text-cursor.js";
