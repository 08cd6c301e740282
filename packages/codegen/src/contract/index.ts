export type { Contract } from "./contract.js";
export { documentContract } from "./document.js";
export { type ContractOptions, draftFromContract } from "./draft.js";
export { draftSender, type SenderOptions } from "./sender.js";
export { postgresContract } from "./sql/postgres.js";
export { sqliteContract } from "./sql/sqlite.js";
