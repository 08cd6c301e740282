// docs/reference/codes.md, from the table of codes in core.
import { fileURLToPath } from "node:url";
import { Project } from "ts-morph";

const table = fileURLToPath(new URL("../../packages/core/src/rejection/codes.ts", import.meta.url));

const INTRO = `# Error and warning codes

<!-- Made by scripts/reference.mjs from packages/core/src/rejection/codes.ts. Edit that or the script, and not this page. -->

Every failure, rejection and warning has a code. Codes are stable and messages are not, so match on the code:

\`\`\`ts
import { fromFile, IntakeError, pipeline, toArray } from "intake";

try {
  await pipeline(fromFile("no-such.csv")).to(toArray()).run();
} catch (error) {
  if (error instanceof IntakeError) console.log(error.code, "-", error.message);
}
\`\`\`

\`\`\`text output
file_not_found - no-such.csv does not exist. Check the path.
\`\`\`

A code is of one or more of these kinds:

| Kind | Where it shows | What happens |
| --- | --- | --- |
| run | As the \`code\` of a thrown \`IntakeError\`. The command prints its message and exits with 2. | The work stops. Nothing is published, unless the code is \`partial_commit\` or \`commit_unknown\`. |
| record | In \`_errors\` in the [quarantine](stored-formats.md#the-quarantine), and in the report's \`errors\` | That record is rejected, and the run goes on. With no quarantine, the first one is thrown under its own code. |
| warning | In the report's \`warnings\` | It is counted, and the record passes. |
| profile | In a [profile's](../drafting.md) \`issues\`, or as its reason for keeping a column as text | Nothing fails. The draft shows it to the reviewer. |

Your own codes appear beside these: those of \`check\`, \`warn\`, a Table's \`warnings\`, a refinement's \`params.code\`, a Sink's refusals, and an \`IntakeError\` that a stage throws.

## Codes

| Code | Kind | Cause, and what to do |
| --- | --- | --- |`;

const NOTICES = `
## An import session's notices

In the [importer](../importer.md#your-own-screens), \`state.notice\` has one of the codes above, or one of these:

| Code | Means |
| --- | --- |
| \`sent_back\`, \`sent_back_again\` | The server found errors. The second follows a try that may have been stored. |
| \`not_sent\`, \`cancelled\` | No answer came, so the rows may have been stored. |
| \`not_allowed\`, \`server_failed\` | The server answered 401 or 403, or it failed. Your own \`send\` tells this by throwing an error that has the \`status\`. |
| \`changed_since\` | An earlier try was stored, without the edits that followed it. |
| \`only_totals\` | The file has a totals line and no records. |
| \`one_file\`, \`not_saved\` | A dropped file was not opened, or a download failed. |
| \`split_unsure\` | As a row's warning: its cell could be split in another place. |
| \`receiver\` | Something failed that is not the file's fault. |`;

/** Each code, with the kinds that it is of and its doc comment. */
export function codes() {
  const file = new Project({ skipLoadingLibFiles: true }).addSourceFileAtPath(table);
  return ["Codes", "ProfileCodes"]
    .flatMap((name) => file.getInterfaceOrThrow(name).getProperties())
    .map((property) => ({
      code: property.getName(),
      kinds: property.getTypeNodeOrThrow().getText().match(/\w+/g),
      text: (property.getJsDocs()[0]?.getDescription() ?? "").trim().replace(/\s+/g, " "),
    }))
    .sort((a, b) => (a.code < b.code ? -1 : 1));
}

export function page() {
  const rows = codes().map(
    ({ code, kinds, text }) => `| \`${code}\` | ${kinds.join(", ")} | ${text.replaceAll("|", "\\|")} |`,
  );
  return `${[INTRO, ...rows, NOTICES].join("\n")}\n`;
}
