// These take the place of core's own, which know only CSV and JSON in local files.
export { fromFile, fromQuarantine, toFile, toFolder } from "@intake/connectors";
export * from "@intake/core";
