import { define, type ImportedDetail, type ImportStep, IntakeImporter } from "./importer.js";

export { type ImportedDetail, type ImportStep, IntakeImporter };

declare global {
  interface HTMLElementTagNameMap {
    "intake-importer": IntakeImporter;
  }
  /** They bubble, so any element above the importer can listen. */
  interface HTMLElementEventMap {
    imported: CustomEvent<ImportedDetail>;
    importerror: CustomEvent<unknown>;
    importstep: CustomEvent<ImportStep>;
  }
}

define();
