import "./no-eval.js";
import "intake/importer/element";
import { contacts } from "@example/schema";
import { messages } from "./messages.js";

async function showStored(): Promise<void> {
  const { count } = await (await fetch("/contacts/count")).json();
  document.querySelector("#stored")?.replaceChildren(`${count} in the database`);
}

const importer = document.querySelector("intake-importer");
if (importer) {
  importer.lang = new URLSearchParams(location.search).get("lang") ?? "en";
  importer.messages = messages.get(importer.lang);
  importer.table = contacts;
  importer.addEventListener("imported", showStored);
}
showStored();
