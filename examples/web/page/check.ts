import { validate } from "./validate.js";

function show(place: string, result: object): void {
  document.querySelector(place)?.replaceChildren(JSON.stringify(result, null, 2));
}

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
worker.addEventListener("message", ({ data }) => show("#worker", data));

const input = document.querySelector("input");
input?.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  worker.postMessage(file);
  show("#page", await validate(file));
});
