import { IntakeError } from "@intake/core";
import { systemCode } from "@intake/core/wording";

/** Waits for an optional package's import. If it is not installed, the error gives the command that installs it. */
export async function loadDriver<Driver>(purpose: string, packages: string, loading: Promise<Driver>): Promise<Driver> {
  try {
    return await loading;
  } catch (cause) {
    if (systemCode(cause) !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = `${purpose} needs a package that is not installed. Run: npm install ${packages}`;
    throw new IntakeError("missing_driver", message, { cause });
  }
}
