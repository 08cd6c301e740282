// Packs the Intake of this checkout, and installs it with the example's other dependencies, as a user's project would.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, stdio: ["ignore", "pipe", "inherit"], shell: process.platform === "win32" });

// Packing the checkout itself would build it again, so the built files are packed from a copy that has no scripts.
const copy = fs.mkdtempSync(path.join(os.tmpdir(), "intake-pack-"));
try {
  const { scripts: _, ...manifest } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
  fs.writeFileSync(path.join(copy, "package.json"), JSON.stringify(manifest));
  for (const name of manifest.files) fs.cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  fs.copyFileSync(path.join(copy, String(npm(copy, "pack", "--silent")).trim()), "intake.tgz");
} finally {
  fs.rmSync(copy, { recursive: true });
}
// npm would keep an earlier build that has the same version.
fs.rmSync("node_modules/intake", { recursive: true, force: true });
npm(".", "install", "--no-package-lock", "--include=dev", "--no-audit", "--no-fund");
