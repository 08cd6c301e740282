export const EXIT = { ok: 0, rejected: 1, failed: 2 } as const;

/** Fires on Ctrl-C or a polite kill, so that the work can clean up. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) process.once(name, () => controller.abort());
  return controller.signal;
}
