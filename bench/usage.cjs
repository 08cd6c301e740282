// Preloaded into each measured process, to report its CPU time and peak memory, threads included, on descriptor 3.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));
}
