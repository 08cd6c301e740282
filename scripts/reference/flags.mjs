// docs/reference/flags.md, from what the built command prints for --help.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const INTRO = `# Commands and flags

<!-- Made by scripts/reference.mjs from the help texts in packages/cli. Edit those, and not this page. -->

This page has what \`intake COMMAND --help\` prints, for every command. \`intake --version\` prints the version. [Running it every night](../nightly.md) shows the command at work, and explains its exit codes.

An input is a path, a glob in quotes, a [URL](../nightly.md#files-on-other-machines), or \`-\` for standard input. The output and the quarantine of \`run\` and \`replay\` can be URLs too. Modules, reports, pages, logs and exports are local paths. Data goes to stdout, and progress and summaries go to stderr.`;

/** The paragraphs of a command's help. */
const helpOf = (...command) =>
  execFileSync(process.execPath, [cli, ...command, "--help"], { encoding: "utf8" })
    .trim()
    .split("\n\n");

/** A list in the help: its title, and each term with its meaning, which may be wrapped over several lines. */
function listOf(paragraph) {
  const [title, ...lines] = paragraph.replace(/\n {3,}/g, " ").split("\n");
  const items = lines.map((line) => line.trim().split(/ {2,}/));
  return { title: title.slice(0, -1), items: items.filter(([term]) => !/^(?:-h, --help|help )/.test(term)) };
}

function commandOf(name) {
  const [usage, description, ...rest] = helpOf(name);
  const examples = rest.findIndex((it) => it.startsWith("Examples:"));
  return {
    usage: usage.replace("Usage: ", ""),
    description: description.replaceAll("\n", " "),
    lists: rest.slice(0, examples).map(listOf),
    examples: rest[examples].replace("Examples:\n", "").replace(/^ +/gm, ""),
    notes: rest.slice(examples + 1),
  };
}

/** Flags, and words with a mark that Markdown would act on, are shown as code. */
const CODE = /(?<=^|[\s(])(?:--[a-z][\w=,-]*\w|-(?= )|'[^' ]*'|[^\s(]*(?:[*<@_|]|:\/\/)(?:\S*[^\s,.;:)])?)/g;

function sentence(help) {
  const text = help
    .replace(/ \(choices: (.*)\)$/, (_, choices) => `. One of ${choices.replaceAll('"', "`")}`)
    .replace(CODE, "`$&`");
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

const table = (head, items) =>
  [row(head, "Meaning"), row("---", "---"), ...items.map(([term, help]) => row(`\`${term}\``, sentence(help)))].join(
    "\n",
  );

const headingOf = (title) => title.replace(/ \(.*/, "");
const linkTo = ({ title }) => `[${headingOf(title)}](#${headingOf(title).toLowerCase().replaceAll(" ", "-")})`;

/** A list with a title of its own is written once, below the commands that take it. */
const isGroup = ({ title }) => title !== "Arguments" && title !== "Options";

function section({ name, usage, description, lists, examples, notes }) {
  const groups = lists.filter(isGroup);
  const own = lists.filter((it) => !isGroup(it)).flatMap(({ items }) => items);
  return [
    `## ${name}`,
    `\`${usage}\``,
    description,
    table("Argument or flag", own),
    ...(groups.length > 0
      ? [`It also takes the flags under ${new Intl.ListFormat("en-GB").format(groups.map(linkTo))}.`]
      : []),
    `\`\`\`sh\n${examples}\n\`\`\``,
    ...notes,
  ];
}

function groupSections(commands) {
  const groups = new Map();
  for (const { title, items } of commands.flatMap(({ lists }) => lists.filter(isGroup))) {
    const text = table("Flag", items);
    if ((groups.get(title) ?? text) !== text) throw new Error(`Two commands have different flags under "${title}".`);
    groups.set(title, text);
  }
  return [...groups].flatMap(([title, text]) => {
    const remark = /\((.*)\)/.exec(title)?.[1];
    return [`## ${headingOf(title)}`, ...(remark ? [sentence(remark)] : []), text];
  });
}

export function page() {
  const { items } = listOf(helpOf().find((it) => it.startsWith("Commands:")));
  const commands = items.map(([term, summary]) => {
    const [name] = term.split(" ");
    return { name, summary, ...commandOf(name) };
  });
  const index = [
    row("Command", "Use it to"),
    row("---", "---"),
    ...commands.map(({ name, summary }) => row(`[\`${name}\`](#${name})`, sentence(summary))),
  ].join("\n");
  return `${[INTRO, index, ...commands.flatMap(section), ...groupSections(commands)].join("\n\n")}\n`;
}
