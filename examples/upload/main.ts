// An upload service. It listens on loopback only, and has no sign-in.
//   npx jiti examples/upload/main.ts
//   curl --data-binary @examples/upload/orders.csv 'http://127.0.0.1:8080/preview?name=orders.csv'
//   curl --data-binary @examples/upload/orders.csv 'http://127.0.0.1:8080/imports?name=orders.csv'
import { serve } from "@hono/node-server";
import { uploadService } from "./app.js";

const { fetch } = uploadService("out/imports");

serve({ fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 8080) }, ({ address, port }) => {
  console.log(`http://${address}:${port}`);
});
