export default {
  build: { rollupOptions: { input: ["index.html", "check.html"] } },
  // Intake loads the workbook reader only when it is needed, and only a module worker can do that.
  worker: { format: "es" },
};
