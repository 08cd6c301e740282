import type { NextConfig } from "next";

process.env.NEXT_TELEMETRY_DISABLED = "1";

export default {
  // PGlite loads its own files at run time.
  serverExternalPackages: ["@electric-sql/pglite"],
  // This folder is a project of its own, though it lies in a workspace.
  turbopack: { root: process.cwd() },
} satisfies NextConfig;
