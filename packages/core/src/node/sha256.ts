import type { Hash } from "node:crypto";

/** A new hash. The module is loaded only now, since few runs need it and it slows every start. */
export const sha256 = (): Hash => process.getBuiltinModule("node:crypto").createHash("sha256");
