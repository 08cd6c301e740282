"use client";

export { Importer, type ImporterProps } from "./importer.js";
export { type ImportControls, type UseImportOptions, useImport } from "./use-import.js";
