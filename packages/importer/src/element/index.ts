import { IntakeImporter } from "./importer.js";

export type { ImportedDetail } from "./importer.js";
export { IntakeImporter };

declare global {
  interface HTMLElementTagNameMap {
    "intake-importer": IntakeImporter;
  }
}

// On a server, Lit stands in for the registry. A second copy of this module must not throw.
if (!globalThis.customElements?.get("intake-importer"))
  globalThis.customElements?.define("intake-importer", IntakeImporter);
