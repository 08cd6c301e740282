// A Source for fixed-width text, and a Sink that can refuse single rows.
//   npx jiti examples/custom-source-and-sink/main.ts
import { fileURLToPath } from "node:url";
import { pipeline, type QuarantineEntry, toArray } from "intake";
import { z } from "zod";
import { toBalances } from "./balances.js";
import { fromFixedWidth } from "./fixed-width.js";

const Booking = z.object({ account: z.string(), day: z.iso.date(), cents: z.int() });
const path = fileURLToPath(new URL("bookings.txt", import.meta.url));

const balances = new Map<string, number>();
const quarantine = toArray<QuarantineEntry>();

await pipeline(fromFixedWidth(path, { account: 6, day: 10, cents: 8 }))
  .validate(Booking)
  .to(toBalances(balances))
  .run({ quarantine });

for (const [account, cents] of balances) console.log(`${account} has ${cents}`);
for (const { _line, _errors, _raw } of quarantine.rows) console.log(`line ${_line}, ${_errors[0].code}: ${_raw}`);
