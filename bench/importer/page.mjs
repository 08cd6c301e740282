// Runs in the page. `measure` takes the element through a file as a customer would, and times what they wait for.
import "../../examples/web/page/no-eval.ts";
import "intake/importer/element";
import { orders } from "./table.mjs";

const EDITS = 20;
const importer = Object.assign(document.querySelector("intake-importer"), { table: orders });
const find = (selector) => importer.shadowRoot.querySelector(selector);
const press = (target, key) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

/** Resolves once the session's state is on the screen. */
async function painted() {
  await importer.session.settled();
  await importer.updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function timed(work) {
  const started = performance.now();
  await work();
  await painted();
  return performance.now() - started;
}

async function editOnce(i) {
  press(find(".grid"), "F8");
  press(find(".grid"), "F2");
  await painted();
  find("textarea").value = `edit ${i}`;
  const time = await timed(() => press(find("textarea"), "Enter"));
  if (!find("#active.edited")) throw new Error("The edit is not on the screen.");
  return time;
}

globalThis.measure = async (file) => {
  // The longest gap between two turns of a timer is the longest that input would have had to wait.
  let [last, stall] = [performance.now(), 0];
  setInterval(() => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }, 5);

  const check = await timed(async () => {
    importer.open(file);
    while ((await importer.session.settled()).step !== "rows") {
      if (!importer.session.state.canGoOn) throw new Error(`The import stands at ${importer.session.state.step}.`);
      await importer.session.next();
    }
  });
  const { session } = importer;
  const rejected = session.state.counts.invalid;
  const edits = [];
  for (let i = 0; i < EDITS; i++) edits.push(await editOnce(i));
  find(".segments :last-child").click();
  for (let i = EDITS; i < 2 * EDITS; i++) edits.push(await editOnce(i));
  const replace = await timed(() => session.replaceAll("status", "paid", "shipped"));
  await timed(() => session.leaveOut(session.records({ status: "invalid" })));
  await timed(() => session.next());
  await timed(() => session.revisit("columns"));
  session.fillColumn("status", "paid");
  const fill = await timed(async () => {
    await session.next();
    if (session.state.step === "values") await session.next();
  });
  if (session.state.step !== "confirm") throw new Error(`The import stands at ${session.state.step}.`);
  return { check, rejected, edit: Math.max(...edits), replace, fill, stall };
};
