// These are core's own functions. Taking them from here puts the connectors in the registry.
export { fromFile, fromQuarantine, parse, toFile, toFolder } from "@intake/connectors";
export * from "@intake/core";
