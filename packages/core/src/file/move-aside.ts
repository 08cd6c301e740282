import fs from "node:fs";

/** Where the `unique` keys of a quarantine's run are kept. */
export const keysBeside = (quarantine: string): string => `${quarantine}.keys`;

/** Moves an earlier run's quarantine, and its keys, to a name with its date: `out.rejected.2026-03-01T020000Z.jsonl`. */
export function moveAside(quarantine: string): void {
  const old = fs.statSync(quarantine, { throwIfNoEntry: false });
  if (!old) return;
  const stamp = old.mtime.toISOString().replace(/:|\.\d+/g, "");
  const [, stem, extension] = /^(.*?)((?:\.[^./\\]+)?(?:\.gz)?)$/s.exec(quarantine) ?? [];
  let aside = `${stem}.${stamp}${extension}`;
  for (let copy = 2; fs.existsSync(aside); copy++) aside = `${stem}.${stamp}-${copy}${extension}`;
  fs.renameSync(quarantine, aside);
  if (fs.existsSync(keysBeside(quarantine))) fs.renameSync(keysBeside(quarantine), keysBeside(aside));
}
