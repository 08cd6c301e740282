import { validate } from "./validate.js";

addEventListener("message", async ({ data }: MessageEvent<File>) => postMessage(await validate(data)));
