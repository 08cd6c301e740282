import { type ImportedDetail, IntakeImporter } from "./importer.js";

export { type ImportedDetail, IntakeImporter };

declare global {
  interface HTMLElementTagNameMap {
    "intake-importer": IntakeImporter;
  }
  /** They bubble, so any element above the importer can listen. */
  interface HTMLElementEventMap {
    imported: CustomEvent<ImportedDetail>;
    importerror: CustomEvent<unknown>;
  }
}

// On a server, Lit stands in for the registry. A second copy of this module must not throw.
if (!globalThis.customElements?.get("intake-importer"))
  globalThis.customElements?.define("intake-importer", IntakeImporter);
