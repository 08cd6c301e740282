// Builds the page, and starts the server in front of it: npm run demo:web
import { execSync } from "node:child_process";
import { createJiti } from "jiti";

execSync("npm run -s build -- --logLevel warn", { cwd: new URL("page", import.meta.url), stdio: "inherit" });
await createJiti(import.meta.url).import("./server/main.ts");
