import { z } from "zod";

// The server's policy forbids `eval`. Without this, zod tries it once, and the browser reports a violation.
z.config({ jitless: true });
