import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { contactsApp } from "./app.js";

const { PORT = 3000, PAGE = fileURLToPath(new URL("../page/dist", import.meta.url)) } = process.env;

// It has no login, so it listens on this machine alone.
serve({ fetch: contactsApp(PAGE, "out/web").fetch, hostname: "127.0.0.1", port: Number(PORT) }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
