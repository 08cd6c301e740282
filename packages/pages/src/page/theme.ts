/** The colours, type and parts that both pages share. It follows the system's light or dark setting, and prints light. */
export const THEME = `
:root {
  color-scheme: light;
  --page: #f6f6f3; --card: #fff; --inset: #f2f2ee; --line: #e2e2dc; --ink: #1d2025; --soft: #5f6570;
  --accent: #3b57c4; --fill: #7189e3; --wash: #ebeffd;
  --good: #19744c; --good-fill: #47ad7d; --good-wash: #e6f5ec;
  --warn: #8c5700; --warn-fill: #e5a835; --warn-wash: #fdf2da;
  --bad: #b92f2b; --bad-fill: #e2605a; --bad-wash: #fdebe9;
  --quiet-fill: #c6c8c9;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #121418; --card: #1b1e24; --inset: #242830; --line: #2f343d; --ink: #e8eaed; --soft: #9da5b1;
    --accent: #9db1ff; --fill: #6a82dc; --wash: #242c4a;
    --good: #6fd3a1; --good-fill: #3c9f72; --good-wash: #182f26;
    --warn: #f0c066; --warn-fill: #cf9a35; --warn-wash: #352b17;
    --bad: #ff958f; --bad-fill: #dc625c; --bad-wash: #3a2122;
    --quiet-fill: #515865;
  }
}
* { box-sizing: border-box; margin: 0; }
[hidden] { display: none !important; }
html { background: var(--page); -webkit-text-size-adjust: 100%; scroll-padding-top: 5rem; }
body {
  max-width: var(--measure); margin: auto; padding: clamp(1.5rem, 5vw, 3rem) clamp(1rem, 4vw, 2rem);
  color: var(--ink); font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1 { font-size: clamp(1.6rem, 5vw, 2.2rem); line-height: 1.2; letter-spacing: -0.02em; }
h2 { font-size: 1.2rem; letter-spacing: -0.01em; }
h3 { font-size: 1.02rem; line-height: 1.35; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: 0.87em; }
ul { padding: 0; list-style: none; }
summary { color: var(--accent); cursor: pointer; font-size: 0.9rem; }
footer { margin-top: 3rem; color: var(--soft); font-size: 0.82rem; }
section { margin-top: 2.25rem; }
section > header { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: center; justify-content: space-between; margin-bottom: 0.75rem; }
.masthead { display: flex; flex-wrap: wrap; gap: 1.25rem 3rem; align-items: end; justify-content: space-between; margin-bottom: 1.5rem; }
.kind { color: var(--accent); font-size: 0.78rem; font-weight: 700; letter-spacing: 0.09em; text-transform: uppercase; }
.lead { margin-top: 0.4rem; color: var(--soft); }
.note { color: var(--soft); font-size: 0.88rem; }
.card { min-width: 0; padding: 1.1rem 1.25rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.card:target { border-color: var(--accent); box-shadow: 0 0 0 3px var(--wash); }
.plain { --tone: var(--ink); --tone-fill: var(--fill); --tone-wash: var(--wash); }
.good { --tone: var(--good); --tone-fill: var(--good-fill); --tone-wash: var(--good-wash); }
.warn { --tone: var(--warn); --tone-fill: var(--warn-fill); --tone-wash: var(--warn-wash); }
.bad { --tone: var(--bad); --tone-fill: var(--bad-fill); --tone-wash: var(--bad-wash); }
.quiet { --tone: var(--soft); --tone-fill: var(--quiet-fill); --tone-wash: var(--inset); }
.tiles { display: flex; flex-wrap: wrap; gap: 0.75rem clamp(1.4rem, 5vw, 2.75rem); }
.tiles div { display: flex; flex-direction: column-reverse; }
.tiles dt { color: var(--soft); font-size: 0.85rem; }
.tiles dd { color: var(--tone); font-size: clamp(1.3rem, 4vw, 1.7rem); font-weight: 650; line-height: 1.2; letter-spacing: -0.02em; }
.bar { display: block; width: 100%; height: 6px; border-radius: 3px; background: var(--inset); }
.bar rect { fill: var(--tone-fill); }
.tag { flex: none; padding: 0.1rem 0.6rem; border-radius: 1rem; background: var(--tone-wash); color: var(--tone); font-size: 0.78rem; font-weight: 600; white-space: nowrap; }
.tag.plain { color: var(--accent); }
.cell { padding: 0.1em 0.4em; border-radius: 5px; background: var(--inset); white-space: pre-wrap; box-decoration-break: clone; }
@media (max-width: 480px) { .card { padding: 0.9rem 1rem; } }
@media print {
  html { background: none; print-color-adjust: exact; }
  summary { display: none; }
  ::details-content { content-visibility: visible; }
}
`;
