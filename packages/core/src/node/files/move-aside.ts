import fs from "node:fs";

/** Where the `unique` keys of a quarantine's run are kept. */
export const keysBeside = (quarantine: string): string => `${quarantine}.keys`;

/** The name under which an earlier run's quarantine is kept, such as `out.rejected.2026-03-01T020000Z.jsonl`. */
export function datedName(file: string, date: Date, copy = 1): string {
  const stamp = date.toISOString().replace(/:|\.\d+/g, "") + (copy > 1 ? `-${copy}` : "");
  return file.replace(/(?:\.[^./\\]+)?(?:\.gz)?$/, (extension) => `.${stamp}${extension}`);
}

const STAMP = /\.\d{4}-\d\d-\d\dT\d{6}Z(?:-\d+)?(?=(?:\.[^./\\]+)?(?:\.gz)?$)/;

/** Whether a name is a file's own, or one that `datedName` makes of it. */
export const isNameOf = (name: string, file: string): boolean => name.replace(STAMP, "") === file;

/** Moves an earlier run's quarantine, and its keys, to a name with its date. Gives the way to move them back. */
export function moveAside(quarantine: string): () => void {
  const old = fs.statSync(quarantine, { throwIfNoEntry: false });
  if (!old) return () => {};
  let copy = 1;
  while (fs.existsSync(datedName(quarantine, old.mtime, copy))) copy++;
  const aside = datedName(quarantine, old.mtime, copy);
  const move = (from: string, to: string): void => {
    fs.renameSync(from, to);
    if (fs.existsSync(keysBeside(from))) fs.renameSync(keysBeside(from), keysBeside(to));
  };
  move(quarantine, aside);
  return () => move(aside, quarantine);
}
