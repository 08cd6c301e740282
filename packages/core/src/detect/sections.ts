import type { Fate } from "../fate/lines.js";
import type { IntakeError } from "../rejection/error.js";
import { counted, quote, quoteList } from "../rejection/wording.js";
import { type Alternative, choiceNeeded } from "../source/choice.js";

const MOST_LISTED = 20;

function listed(tables: readonly Alternative[]): string {
  const lineOf = ({ value, label, lines, headers = [] }: Alternative): string => {
    const [from, to] = lines ?? [];
    const place = to ? `lines ${from} to ${to}` : `from line ${from} on`;
    return ` Section ${value}: ${label ? `${quote(label)}, ` : ""}${place}, with the header ${quoteList(headers, 5)}.`;
  };
  const more = tables.length > MOST_LISTED ? ` There are ${tables.length - MOST_LISTED} more.` : "";
  return tables.slice(0, MOST_LISTED).map(lineOf).join("") + more;
}

/** A file has several tables, and none was picked. `opens` is how the second one's header differs from the first's. */
export function severalTables(source: string, tables: Alternative[], opens: Fate["opens"]): IntakeError {
  const cause = {
    moved: "the header comes again with its columns in another order",
    changed: "the header comes again with other columns",
    other: "another table starts here",
  }[opens ?? "other"];
  const message =
    `${source}:${tables[1].lines?.[0]}: ${cause}. The file has ${counted(tables.length, "table")}. ` +
    `Pick one with \`section: N\`, which a Table takes too.${listed(tables)}`;
  return choiceNeeded(opens === "other" ? "several_tables" : "header_changed", message, {
    option: "section",
    among: tables,
  });
}

export function noSuchSection(place: string, section: number, tables: Alternative[]): IntakeError {
  const message = `${place} has no section ${section}. It has ${counted(tables.length, "table")}.${listed(tables)}`;
  return choiceNeeded("no_section", message, { option: "section", among: tables });
}
