import { css } from "lit";

/** Each `--intake-*` property is the page's to set. The rest are mixed from those, so that a theme needs few. */
export const STYLE = css`
:host {
  --accent: var(--intake-accent, light-dark(#3651c9, #9db1ff));
  --on-accent: var(--intake-on-accent, light-dark(#fff, #10152b));
  --ground: var(--intake-background, light-dark(#fff, #191c22));
  --ink: var(--intake-text, light-dark(#1b1f27, #e9ebef));
  --bad: var(--intake-danger, light-dark(#b3261e, #ff9b94));
  --good: var(--intake-success, light-dark(#146c43, #74d6a4));
  --warn: var(--intake-warning, light-dark(#835100, #f0c066));
  --amber: var(--intake-warning, #f5a000);
  --radius: var(--intake-radius, 9px);
  --line: var(--intake-border, color-mix(in srgb, var(--ink) 13%, var(--ground)));
  --edge: color-mix(in srgb, var(--ink) 28%, var(--ground));
  --soft: color-mix(in srgb, var(--ink) 70%, var(--ground));
  --inset: color-mix(in srgb, var(--ink) 4%, var(--ground));
  display: block; color-scheme: light dark; container-type: inline-size;
}
:host([hidden]), [hidden] { display: none; }
* { box-sizing: border-box; margin: 0; }
ul, ol { padding: 0; list-style: none; }
button, input, select, textarea { color: inherit; font: inherit; }
button { padding: 0; border: 0; background: none; cursor: pointer; }
strong, b { font-weight: 600; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
[tabindex="-1"]:focus-visible { outline: 0; }
.frame {
  border: 1px solid var(--line); border-radius: calc(var(--radius) * 1.6); background: var(--ground); color: var(--ink);
  font: 15px/1.45 var(--intake-font, system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif);
  font-variant-numeric: tabular-nums; text-align: start; overflow-wrap: anywhere; --pad: 28px;
  box-shadow: 0 1px 2px #0000000a, 0 12px 32px -16px #00000026;
}
.icon { flex: none; width: 1.15em; height: 1.15em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.muted { color: var(--soft); }
.small { font-size: 13px; }
.value { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); } .accent { --tone: var(--accent); }

.masthead { display: flex; gap: 20px; align-items: center; justify-content: space-between; height: 60px; padding: 0 var(--pad); }
.stages, .stages li { display: flex; flex: none; gap: 9px; align-items: center; color: var(--soft); font-size: 14px; }
.stages li + li::before { content: ""; width: 26px; margin-inline-end: 2px; border-top: 1px solid var(--edge); }
.number { display: grid; place-items: center; width: 24px; height: 24px; border: 1px solid var(--edge); border-radius: 50%; font-size: 12px; font-weight: 600; }
.stages [aria-current] { color: var(--ink); font-weight: 600; }
[aria-current] .number { border: 0; background: var(--accent); color: var(--on-accent); }
.passed .number { border: 0; background: color-mix(in srgb, var(--accent) 14%, var(--ground)); color: var(--accent); }
.file { display: flex; gap: 6px; align-items: center; min-width: 0; color: var(--soft); font-size: 13px; }
.file button { display: grid; flex: none; place-items: center; width: 28px; height: 28px; border-radius: 50%; }
.file button:hover { background: var(--line); }
.progress { height: 2px; overflow: hidden; box-shadow: inset 0 -1px var(--line); }
.progress::after { content: ""; display: block; width: 0; height: 100%; background: var(--accent); }
.progress.known::after { width: var(--share); }
.progress.unknown::after { width: 30%; animation: slide 1.1s 0.15s infinite ease-in-out both; }
@keyframes slide { from { translate: -100%; } to { translate: 340%; } }
.body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; padding: 24px var(--pad); }
.heading { display: flex; gap: 16px; align-items: center; margin-bottom: 4px; }
h2 { margin-bottom: 2px; font-size: 20px; font-weight: 650; line-height: 1.3; letter-spacing: -0.015em; }
.foot { display: flex; gap: 16px; align-items: center; justify-content: space-between; min-height: 68px; padding: 14px var(--pad); border-top: 1px solid var(--line); }
.hint { display: flex; gap: 7px; align-items: center; }
.actions, .tools { display: flex; flex: none; flex-wrap: wrap; gap: 8px; align-items: center; max-width: 100%; }

.button { display: inline-flex; gap: 7px; align-items: center; justify-content: center; min-height: 38px; padding: 4px 16px; border: 1px solid var(--edge); border-radius: var(--radius); background: var(--ground); font-size: 14px; font-weight: 550; transition: background 0.1s; }
.button:hover { background: var(--inset); }
.button.primary { border-color: transparent; background: var(--accent); color: var(--on-accent); }
.button.primary:hover { background: color-mix(in srgb, var(--accent) 86%, var(--ink)); }
.button.quiet { min-height: 32px; padding: 2px 9px; border-color: transparent; color: var(--accent); text-align: start; }
.button[aria-disabled="true"] { opacity: 0.45; cursor: not-allowed; }
select, input:not([type]) { width: 100%; min-width: 0; height: 38px; padding: 0 11px; border: 1px solid var(--edge); border-radius: var(--radius); background-color: var(--ground); font-size: 14px; text-overflow: ellipsis; }
select { padding-right: 30px; appearance: none; cursor: pointer; background: no-repeat right 18px center / 5px 5px linear-gradient(45deg, #0000 50%, var(--soft) 50%), no-repeat right 13px center / 5px 5px linear-gradient(135deg, var(--soft) 50%, #0000 50%) var(--ground); }
.tag { display: inline-flex; gap: 4px; align-items: center; padding: 3px 10px; border-radius: 99px; background: color-mix(in srgb, var(--tone, var(--ink)) 9%, var(--ground)); color: var(--tone, var(--ink)); font-size: 13px; font-weight: 550; }
.samples { display: inline-flex; flex-wrap: wrap; gap: 4px; min-width: 0; max-width: 100%; color: var(--soft); font-size: 13px; }
.samples > span { max-width: min(100%, 26ch); padding: 1px 7px; overflow: hidden; border: 1px solid var(--line); border-radius: calc(var(--radius) * 0.6); background: var(--inset); text-overflow: ellipsis; white-space: nowrap; }
.emblem { display: grid; flex: none; place-items: center; width: 52px; height: 52px; border-radius: 50%; background: color-mix(in srgb, var(--tone, var(--accent)) 13%, var(--ground)); color: var(--tone, var(--accent)); font-size: 21px; }
.notice { display: flex; gap: 10px; padding: 12px 16px; border-radius: var(--radius); background: color-mix(in srgb, var(--tone) 9%, var(--ground)); font-size: 14px; }
.notice > .icon { height: 20px; width: 20px; } .notice > .icon, .notice strong { color: var(--tone); }
.notice .button { margin-top: 8px; }
.amber { color: var(--warn); font-weight: 550; }
dialog { max-width: min(26em, 100vw - 32px); margin: auto; padding: 22px; border: 1px solid var(--edge); border-radius: calc(var(--radius) * 1.6); background: var(--ground); color: inherit; }
dialog .tools { margin-top: 18px; }
dialog::backdrop { background: #0007; }

.drop { display: grid; gap: 12px; place-items: center; padding: 40px 16px; border: 1.5px dashed var(--edge); border-radius: calc(var(--radius) * 1.3); background: var(--inset); text-align: center; }
.drop.over { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 8%, var(--ground)); }
.drop .muted { font-size: 13px; }
.expected { display: flex; flex-wrap: wrap; gap: 12px 32px; margin-top: 4px; }
.expected dt { margin-bottom: 6px; color: var(--soft); font-size: 13px; }
.expected dd { display: flex; flex-wrap: wrap; gap: 6px; }
.waiting { height: 220px; border-radius: var(--radius); background: repeating-linear-gradient(var(--inset) 0 36px, #0000 0 46px); }

.choices { display: grid; gap: 8px; }
.choice { display: flex; gap: 14px; align-items: center; min-width: 0; padding: 13px 16px; border: 1px solid var(--line); border-radius: var(--radius); cursor: pointer; }
.choice:hover { border-color: var(--edge); }
.choice:has(:checked) { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 6%, var(--ground)); box-shadow: inset 0 0 0 1px var(--accent); }
.choice input, .tick input { flex: none; width: 18px; height: 18px; accent-color: var(--accent); }
.choice .tag { justify-self: start; }
.choice > span { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; }
.choice .muted { font-size: 13px; }

.pairs, .sheet { overflow: clip; border: 1px solid var(--line); border-radius: var(--radius); }
.pair { display: grid; grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) minmax(0, 7fr) 9.5em; gap: 6px 18px; align-items: center; padding: 9px 16px; font-size: 15px; }
li.pair { border-top: 1px solid var(--line); }
.heads { padding: 9px 16px; background: var(--inset); }
.heads span { color: var(--soft); font-size: 13px; font-weight: 600; }
h3 { font-size: 15px; font-weight: 600; }
h3.heads { font-size: 14px; }
.pair .samples { max-height: 24px; row-gap: 8px; overflow: hidden; }
.pair.word { grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) 9.5em; }
.word > .icon { color: var(--soft); }
.word .small { margin-inline-start: 6px; white-space: nowrap; }
.verdict { text-align: end; }
.aside, .toolbar { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; justify-content: space-between; }

.segments { display: flex; padding: 3px; border-radius: var(--radius); background: color-mix(in srgb, var(--ink) 7%, var(--ground)); }
.segments button { min-height: 30px; padding: 0 13px; border-radius: calc(var(--radius) * 0.75); color: var(--soft); font-size: 14px; overflow-wrap: normal; }
.segments [aria-pressed="true"] { background: var(--ground); color: var(--ink); box-shadow: 0 0 0 1px var(--line), 0 1px 2px #0000001a; }
.segments b, .chips b { margin-inline-start: 3px; }
.chips { display: flex; gap: 6px; align-items: center; flex-wrap: wrap; min-height: 38px; margin: -4px; padding: 4px; white-space: nowrap; }
.chips button { flex: none; min-height: 30px; padding: 0 11px; border: 1px solid var(--line); border-radius: 99px; font-size: 13px; }
.chips b { color: var(--tone); }
.chips button:hover { border-color: var(--edge); }
.chips [aria-pressed="true"] { border-color: var(--tone); background: color-mix(in srgb, var(--tone) 8%, var(--ground)); }
.panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; padding: 12px; border-radius: var(--radius); background: var(--inset); }
.controls { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(11em, 100%), 1fr)); gap: 10px; align-items: end; }
.controls label { display: grid; gap: 3px; font-size: 13px; }
.tick { display: flex; gap: 8px; align-items: center; font-size: 14px; }
.told { color: var(--accent); font-size: 14px; font-weight: 550; }
.told:empty { position: absolute; }
.scroller { overflow-x: auto; border: 1px solid var(--line); border-radius: var(--radius); background: var(--ground); scrollbar-width: thin; }
table { width: 100%; border-collapse: collapse; font-size: 14px; white-space: nowrap; }
th, td { max-width: 22em; padding: 7px 12px; overflow: hidden; text-align: start; text-overflow: ellipsis; }
th { background: var(--inset); color: var(--soft); font-size: 13px; font-weight: 600; }
td { border-top: 1px solid var(--line); }
.pair.item { grid-template-columns: minmax(0, 2fr) minmax(0, 7fr) 7em; align-items: baseline; font-size: 14px; }
.items > .item:first-child { border-top: 0; }
.about { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.item .samples { max-height: none; row-gap: 4px; vertical-align: top; }
.item .samples > span { max-width: 100%; white-space: normal; }
.lines { display: grid; gap: 6px; max-height: 15em; overflow-y: auto; scrollbar-width: thin; }
.about .button { margin-inline-start: -9px; }

.grid { --gutter: 84px; height: var(--intake-grid-height, 360px); overflow: auto; contain: strict; scroll-padding: 38px 0 0 var(--gutter); scrollbar-width: thin; font-size: 14px; outline: 0; }
[role="rowgroup"] { position: relative; min-width: calc(var(--least) + var(--gutter)); }
[role="row"] { position: absolute; inset-inline: 0; display: grid; grid-template-columns: var(--gutter) var(--tracks); }
[role="row"] > * { position: relative; display: flex; flex-direction: column; justify-content: center; min-width: 0; padding: 0 10px; border: solid var(--line); border-width: 0 0 1px 1px; background: var(--ground); line-height: 1.3; }
[role="row"] > :first-child { position: sticky; left: 0; z-index: 1; flex-direction: row; gap: 6px; align-items: center; justify-content: start; border-left: 0; box-shadow: 1px 0 var(--line); color: var(--soft); font-size: 13px; white-space: nowrap; }
.grid .head { position: sticky; top: 0; z-index: 2; }
.head [role="row"] { position: static; height: 38px; }
[role="row"] > [role="columnheader"] { background: var(--inset); color: var(--soft); font-size: 13px; font-weight: 600; }
[role="gridcell"] { cursor: cell; }
.valid .icon { color: var(--good); } .invalid .icon { color: var(--bad); } .warned .icon, .warned .why { color: var(--warn); }
.warned > [role="gridcell"], .notice.warn, .chips .warn { background: color-mix(in srgb, var(--amber) 13%, var(--ground)); }
.leftOut .value { color: var(--soft); text-decoration: line-through; }
[role="row"] > [aria-invalid], .wholly > [role="gridcell"] { background: color-mix(in srgb, var(--bad) 9%, var(--ground)); }
.why { margin-inline-end: -8px; overflow: hidden; color: var(--bad); font-size: 11px; font-weight: 500; text-overflow: ellipsis; white-space: nowrap; }
.edited::after { content: ""; position: absolute; top: 0; right: 0; border: 4px solid var(--accent); border-bottom-color: #0000; border-left-color: #0000; }
#active { outline: 2px solid var(--edge); outline-offset: -2px; }
#active[aria-invalid] { outline-color: var(--bad); }
.grid:focus-within #active { outline-color: var(--accent); }
textarea { position: absolute; inset: 2px; padding: 12px 9px 0; overflow: hidden; border: 0; outline: 0 !important; background: var(--ground); resize: none; white-space: pre; }
.detail { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; justify-content: space-between; min-height: 68px; padding: 10px 14px; border-top: 1px solid var(--line); background: var(--inset); font-size: 14px; }
#detail .muted { margin-inline-end: 6px; }
#detail { flex: 1 1 18em; min-width: 0; max-height: 9em; overflow-y: auto; }
.detail strong { color: var(--tone); }
.whole { white-space: pre-wrap; }
.detail .button { min-height: 32px; padding-inline: 12px; font-size: 13px; }

.tiles { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 10px; }
.tiles div { display: flex; flex-direction: column-reverse; justify-content: start; padding: 16px 18px; border: 1px solid var(--line); border-radius: var(--radius); }
.tiles dt { color: var(--soft); font-size: 14px; }
.tiles dd { color: var(--tone, var(--ink)); font-size: 28px; font-weight: 650; letter-spacing: -0.02em; line-height: 1.25; }

@container (max-width: 760px) {
  .stages li:not([aria-current]) .name { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .pair { grid-template-columns: minmax(0, 1fr) auto; padding: 12px; }
  .pair.word, .pair.item { grid-template-columns: minmax(0, 1fr) auto; }
  .pair > select, .pair > input, .pair > .samples, .about { grid-column: 1 / -1; }
  .pair > .samples:not(:has(span)), .pair.heads, .word > .icon { display: none; }
  .pair.heads + ul > :first-child { border-top: 0; }
  .verdict { grid-area: 1 / 2; }
  .chips { flex-wrap: nowrap; overflow-x: auto; scrollbar-width: thin; }
}
@container (max-width: 520px) {
  .frame { --pad: 14px; }
  .masthead { gap: 12px; }
  .stages, .stages li { gap: 5px; }
  .stages li + li::before, .file > .icon { display: none; }
  .foot { flex-direction: column; gap: 0; align-items: stretch; }
  .hint { margin-bottom: 8px; justify-content: center; }
  .hint:empty { margin: 0; }
  .actions .button, .segments button { flex: 1 1 auto; }
  .segments { flex-basis: 100%; }
  .actions .button { min-height: 44px; }
  .segments button { padding: 0 6px; }
  .toolbar .tools { flex: 1; gap: 0; margin-inline: -9px; }
  .toolbar .tools .button { min-width: 40px; min-height: 40px; }
  .toolbar .tools > :first-child { margin-inline-end: auto; }
  .toolbar .tools .button + .button span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  /* A phone zooms in on any field with smaller text. */
  select, input:not([type]), textarea { font-size: 16px; }
  .grid { --gutter: 74px; }
  [role="row"] > :first-child { gap: 3px; padding: 0 6px; }
  .tiles { grid-auto-flow: row; gap: 6px; } .tiles div { flex-direction: row; align-items: center; justify-content: space-between; padding: 6px 12px; } .tiles dd { font-size: 21px; }
}
@media (prefers-reduced-motion: reduce) { *, ::after { animation-duration: 4s !important; transition: none !important; } }
@media (forced-colors: active) { [aria-pressed="true"] { outline: 2px solid; } select { appearance: auto; } }
`;
