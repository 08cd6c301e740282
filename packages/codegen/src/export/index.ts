export type { JsonSchema } from "./convert.js";
export type { Exportable, Exported } from "./exported.js";
export { toJsonSchema } from "./json-schema.js";
export { storedRows } from "./stored-rows.js";
export { type TableSchema, type TableSchemaField, toTableSchema } from "./table-schema.js";
export { type TemplateOptions, toTemplate } from "./template.js";
