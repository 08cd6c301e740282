/** The report page's own rules. */
export const REPORT_STYLE = `
:root { --measure: 54rem; }
html { scroll-padding-top: 1rem; }
.verdict { padding: 1rem 1.25rem; border-radius: 12px; background: var(--tone-wash); }
.verdict h2 { color: var(--tone); }
.verdict p { margin-top: 0.2rem; }
.verdict ul { margin: 0.5rem 0; padding-inline-start: 1.2rem; list-style: disc; }
main .card { margin-top: 0.75rem; }
.counts .bar { height: 10px; margin-top: 0.9rem; border-radius: 5px; }
.index { padding-block: 0.5rem; }
.index a { display: grid; grid-template-columns: 1fr minmax(2.5rem, 20%) 4.2rem; gap: 0.75rem; align-items: center; padding: 0.45rem 0; color: inherit; text-decoration: none; }
.index a + a { border-top: 1px solid var(--line); }
.index a:hover { color: var(--accent); }
.index b { text-align: right; white-space: nowrap; }
.index .column { margin-right: 0.3rem; font-weight: 650; }
.problem > header { display: flex; gap: 1rem; align-items: start; justify-content: space-between; }
.problem .column { display: block; color: var(--accent); font-size: 0.88rem; }
.problem > p, .problem > details { margin-top: 0.4rem; }
.problem i { color: var(--soft); }
table { width: 100%; margin-top: 0.6rem; border-collapse: collapse; table-layout: fixed; font-size: 0.93rem; }
th { color: var(--soft); font-size: 0.78rem; font-weight: 600; text-align: left; }
.found, .file { width: 32%; }
table:has(.why) th:not(.why) { width: 20%; }
th, td { padding: 0.3rem 0.6rem 0.3rem 0; vertical-align: baseline; }
td { border-top: 1px solid var(--line); }
tr { break-inside: avoid; }
@media (max-width: 560px) {
  .index a { grid-template-columns: 1fr auto; }
  .index .bar { display: none; }
  table:has(.why) tr { display: flex; flex-wrap: wrap; }
  table:has(.why) td, table:has(.why) th:not(.why) { flex: 1; min-width: 0; }
  table:has(.why) td:last-child { flex-basis: 100%; padding-top: 0; border: 0; color: var(--soft); }
  .why { display: none; }
}
`;
