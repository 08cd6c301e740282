import { counted } from "@intake/core/wording";
import type { Profile } from "@intake/profiler";
import { Wording } from "../messages/wording.js";
import { documentOf } from "../page/document.js";
import { filesTitle, shortNames } from "../page/file-names.js";
import { fileText, type Html, html } from "../page/html.js";
import { section } from "../page/parts.js";
import { codeBlock } from "./code.js";
import { type CardContext, columnCard } from "./column-card.js";
import { type Entry, entriesOf, firstEntries, needsALook } from "./entries.js";
import { columnMap, fileList, guessList, issueList, layoutText, totals } from "./overview.js";
import { PROFILE_SCRIPT } from "./script.js";
import { PROFILE_STYLE } from "./style.js";

/** Options for `profilePage`. */
export interface ProfilePageOptions {
  /** What `draftModule` gives for the same Profile. Without it, the page shows no zod. */
  draft?: { text: string; fields: readonly { key: string; lines: readonly string[] }[] };
}

/** A page with more cards is slow to open, and nobody reads it. */
const MOST_CARDS = 1000;
/** Fewer cards than this are in sight at once, and need no search. */
const LEAST_FOR_SEARCH = 7;
const LEAST_FOR_MAP = 19;

/** The script shows the controls, so a page without it has none that are dead. */
function searchBar(entries: readonly Entry[]): Html {
  const flagged = entries.filter(needsALook).length;
  return html`<div class="search" hidden>
    <input type="search" placeholder="Find a column" aria-label="Find a column by name or type">
    ${flagged > 0 && html`<label><input type="checkbox"> With issues (${flagged})</label>`}
    <output class="note"></output>
  </div>`;
}

function columnSection(entries: readonly Entry[], unlisted: number, context: CardContext): Html {
  return html`<section>
    <header class="toolbar"><h2>Columns</h2>${entries.length >= LEAST_FOR_SEARCH && searchBar(entries)}</header>
    ${entries.length >= LEAST_FOR_MAP && columnMap(entries)}
    <div class="cards">${entries.map((entry) => columnCard(entry, context))}</div>
    ${unlisted > 0 && html`<p class="note">The page has no room for ${counted(unlisted, "more column")}. <code>intake profile --json</code> has them all.</p>`}
  </section>`;
}

/** A Profile as one self-contained HTML page: the issues first, then a card for each column, then the drafted module. */
export function profilePage(profile: Profile, { draft }: ProfilePageOptions = {}): string {
  const { files, issues } = profile;
  const shortName = shortNames(files.map(({ source }) => source));
  const all = entriesOf(profile);
  const entries = firstEntries(all, MOST_CARDS);
  const fieldLines = new Map(draft?.fields.map(({ key, lines }) => [key, lines]));
  const wording = new Wording();
  return documentOf({
    kind: "Profile",
    subject: filesTitle(
      files.map(({ source }) => shortName(source)),
      wording,
    ),
    wording,
    lead: files.length === 1 ? fileText(layoutText(files[0])) : counted(files.length, "file"),
    aside: totals(profile),
    style: PROFILE_STYLE,
    script: PROFILE_SCRIPT,
    body: [
      issueList(issues, entries, shortName),
      columnSection(entries, all.length - entries.length, { shortName, fieldLines }),
      guessList(files, shortName),
      fileList(files, shortName),
      draft &&
        section(
          "Drafted schema",
          html`<div class="card module" tabindex="0" role="group" aria-label="The module">${codeBlock(draft.text.split("\n"))}</div>`,
          html`<span><output class="note" id="copied"></output> <button type="button" hidden>Copy</button></span>`,
        ),
    ],
  });
}
