import { IntakeError } from "@intake/core";
import { systemCode } from "@intake/core/wording";

/**
 * Loads an optional package. Its name is a variable here, so a bundler neither looks for it nor copies it in. If it is
 * not installed, the error gives the command that installs it.
 */
export async function loadDriver<Driver>(purpose: string, name: string, install: string = name): Promise<Driver> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  } catch (cause) {
    if (systemCode(cause) !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = `${purpose} needs a package that is not installed. Run: npm install ${install}`;
    throw new IntakeError("missing_driver", message, { cause });
  }
}
