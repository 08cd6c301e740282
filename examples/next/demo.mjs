// Installs the example, builds it for production and starts it: npm run demo:next
import { execSync } from "node:child_process";

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
for (const command of ["node install.mjs", "npm run -s build", "npm run -s start"])
  execSync(command, { cwd: new URL(".", import.meta.url), env, stdio: "inherit" });
