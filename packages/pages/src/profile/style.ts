/** The profile page's own rules. */
export const PROFILE_STYLE = `
:root { --measure: 78rem; }
h4 { margin-bottom: 0.25rem; color: var(--soft); font-size: 0.78rem; font-weight: 600; }
.rows { padding-block: 0.4rem; }
.rows li { display: grid; grid-template-columns: minmax(0, 11rem) minmax(0, 1fr); gap: 0 1rem; padding: 0.5rem 0; }
.rows li + li, .rows details, .rows details li { border-top: 1px solid var(--line); }
.rows a, .rows b { font-weight: 600; }
.rows summary { padding: 0.5rem 0; }
.toolbar { position: sticky; top: 0; z-index: 1; margin: -0.6rem -4px 0.15rem; padding: 0.6rem 4px; background: var(--page); }
.search { display: flex; flex-direction: row-reverse; gap: 1rem; align-items: center; font-size: 0.9rem; white-space: nowrap; }
.search label { display: flex; gap: 0.35rem; align-items: center; cursor: pointer; }
::placeholder { color: var(--soft); }
input { accent-color: var(--accent); }
input[type="search"], button { min-width: 0; padding: 0.35rem 0.75rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); color: inherit; font: inherit; }
button { cursor: pointer; font-size: 0.9rem; }
.map { margin-bottom: 0.9rem; }
.map div { display: flex; flex-wrap: wrap; gap: 6px 2px; margin-bottom: 0.6rem; }
.map svg { display: block; width: 9px; height: 28px; border-radius: 2px; background: var(--tone-wash); fill: var(--tone-fill); }
.map a:hover svg { fill: var(--ink); }
.toolbar:has(output:not(:empty)) + .map { display: none; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19.5rem, 100%), 1fr)); gap: 0.9rem; }
.cards + .note { margin-top: 1rem; }
.column { display: flex; flex-direction: column; gap: 0.8rem; font-size: 0.88rem; break-inside: avoid; }
.column > header { display: flex; gap: 0.75rem; align-items: start; justify-content: space-between; }
.flagged h3::before { content: ""; display: inline-block; width: 0.5rem; height: 0.5rem; margin: 0 0.45rem 0.1rem 0; border-radius: 50%; background: var(--warn-fill); }
.legend { display: flex; flex-wrap: wrap; gap: 0 0.9rem; margin-top: 0.35rem; font-size: 0.82rem; }
.legend li { color: var(--tone); }
.histogram svg { display: block; width: 100%; height: auto; }
.histogram p { display: flex; gap: 1rem; justify-content: space-between; margin-left: 12%; color: var(--soft); font-size: 0.76rem; }
.histogram rect { fill: var(--fill); }
.histogram rect:hover { fill: var(--accent); }
.histogram path { stroke: var(--line); }
.histogram text { fill: var(--soft); font-size: 10px; text-anchor: end; dominant-baseline: central; }
.top { display: grid; grid-template-columns: fit-content(55%) minmax(2rem, 1fr) auto; gap: 0.2rem 0.7rem; align-items: center; }
.top .bar { height: 11px; background: none; }
.top b { font-weight: 400; text-align: right; white-space: nowrap; }
.top .note { font-size: inherit; }
.examples { display: flex; flex-wrap: wrap; gap: 0.3rem; }
.facts { display: flex; flex-wrap: wrap; gap: 0.35rem 1.25rem; }
.facts dt { color: var(--soft); font-size: 0.76rem; }
.places { display: block; color: var(--soft); font-size: 0.82rem; }
.subject::first-letter { text-transform: uppercase; }
.outliers, .issue { padding: 0.5rem 0.7rem; border-radius: 8px; }
.outliers { background: var(--bad-wash); }
.outliers h4 { color: var(--bad); }
.outliers li { display: flex; gap: 0.75rem; align-items: baseline; justify-content: space-between; margin-top: 0.2rem; }
.outliers .cell { background: var(--card); }
.outliers span { flex: none; max-width: 60%; color: var(--soft); font-size: 0.82rem; }
.issue { background: var(--warn-wash); font-size: 0.84rem; }
pre { white-space: pre-wrap; }
pre code { font-size: inherit; }
.column pre { margin-top: auto; padding: 0.5rem 0.7rem; border-radius: 8px; background: var(--inset); }
.module { max-height: 40rem; overflow: auto; }
.module pre { white-space: pre; }
.code bdi { color: var(--good); }
.comment { color: var(--soft); }
.review { color: var(--warn); }
@media (max-width: 600px) {
  html { scroll-padding-top: 6.5rem; }
  .rows li { grid-template-columns: minmax(0, 1fr); }
  .search { flex: 1 1 100%; flex-direction: row; min-width: 0; gap: 0.7rem; }
  input[type="search"] { flex: 1; font-size: 16px; }
}
@media print { .search, button { display: none; } .toolbar { position: static; } .module { max-height: none; } }
`;
