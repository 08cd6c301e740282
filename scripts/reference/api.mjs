// Makes docs/reference/api.md from the doc comments of the names that `intake` exports.
import { Node } from "ts-morph";
import { headings } from "./options.mjs";
import {
  anchorOf,
  docOf,
  isInternal,
  markdown,
  membersOf,
  sourceFile,
  table,
  typeText,
} from "./source/declarations.mjs";

/** A name goes under the first heading whose pattern fits its file. */
const SECTIONS = {
  Tables: /^(cell\/|table\/|stage\/pivot)/,
  Sources: /^(file\/(from-|sources)|source\/(choice|limits|read-options)|quarantine\/replay|pipeline\/parse)/,
  Pipelines: /^(pipeline\/pipeline|stage\/)/,
  Sinks: /^(file\/|sink\/(?!target)|run\/to-nowhere)/,
  Running: /^(pipeline\/job|run|rejection|load|quarantine)\b/,
  "Your own Source, Format or Place": /^(plugin|source|sink|grid)\//,
};

/** The interfaces that a program reads or implements, and whose members are therefore listed. */
const SPELT_OUT = [
  "Inspection",
  "RowOrigin",
  "Writer",
  "SinkContext",
  "Report",
  "Problem",

  "RecordEntry",
];

/** The classes whose methods are listed. */
const BUILDERS = ["Table", "Pipeline", "RecordPipeline", "Job"];

const OTHER_ENTRIES = [
  ["`intake/profiler`, `intake/codegen` and its subpaths", "[Drafting](../drafting.md#from-a-program)"],
  ["`intake/pages`", "[Pipelines](../pipelines.md#a-page-for-the-supplier)"],
  ["`intake/connectors` and its subpaths", "[Several senders](../senders.md), [Running it every night](../nightly.md)"],
  ["`intake/importer`, `intake/importer/element`, `intake/importer/react`", "[The importer](../importer.md)"],
  ["`intake/steps`, `intake/distributed`", "[Running it every night](../nightly.md)"],
  ["`intake/core`", "The names on this page, without the connectors. See [Runtimes](../runtimes.md)."],
];

function callText(name, signature) {
  const parameters = signature.getParameters().map((symbol) => {
    const [node] = symbol.getDeclarations();
    const isNamed = Node.isIdentifier(node.getNameNode());
    return node.isRestParameter()
      ? `...${node.getName()}`
      : `${isNamed ? node.getName() : "options"}${node.isOptional() ? "?" : ""}`;
  });
  return `${name}(${parameters.join(", ")})`;
}

function nameRow({ name, node }) {
  const [signature] = Node.isTypeAliasDeclaration(node) ? [] : node.getType().getCallSignatures();
  const heading = headings.get(name);
  const see = heading ? ` See [${heading}](options.md${anchorOf(heading)}).` : "";
  return [`\`${signature ? callText(name, signature) : name}\``, docOf(node) + see];
}

function methodRows(node) {
  return node
    .getInstanceMethods()
    .filter((method) => method.getScope() === "public" && !isInternal(method))
    .map((method) => method.getOverloads()[0] ?? method)
    .map((method) => [`\`${callText(method.getName(), method.getSignature())}\``, docOf(method)]);
}

function details({ name, node }) {
  if (SPELT_OUT.includes(name)) {
    const lines = membersOf(node).map((it) =>
      `- \`${it.name}${it.optional ? "?" : ""}: ${typeText(it.type)}\` ${docOf(it.node)}`.trim(),
    );
    return [`### Members of ${name}`, lines.join("\n")];
  }
  const rows = BUILDERS.includes(name) ? methodRows(node) : [];
  return rows.length > 0 ? [`### Methods of ${name}`, table(["Method", "Does"], rows)] : [];
}

function section(title, names) {
  const isType = ({ node }) => Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);
  return [
    `## ${title}`,
    table(["Function or class", "Meaning"], names.filter((it) => !isType(it)).map(nameRow)),
    table(["Type", "Meaning"], names.filter(isType).map(nameRow)),
    ...names.flatMap(details),
  ];
}

export function page() {
  // The umbrella wraps a few of core's functions, and core's own file says what each is about.
  const core = sourceFile("packages/core/src/index.ts").getExportedDeclarations();
  const names = [...sourceFile("umbrella/index.ts").getExportedDeclarations()]
    .map(([name, [node]]) => {
      const file = (core.get(name)?.[0] ?? node).getSourceFile().getFilePath().split("/src/").at(-1);
      const title = Object.keys(SECTIONS).find((it) => SECTIONS[it].test(file));
      if (!title) throw new Error(`No section of the API reference takes ${name}, from ${file}.`);
      return { name, node, title };
    })
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  return markdown("api.mjs", [
    "# API",
    "This page lists every name that `intake` exports. [Pipelines](../pipelines.md) shows them at work, [Options](options.md) has their options, and [Plug-ins](../plugins.md) shows how to add a Format or a Place.",
    ...Object.keys(SECTIONS).flatMap((title) =>
      section(
        title,
        names.filter((it) => it.title === title),
      ),
    ),
    "## Other entry points",
    table(["Import", "See"], OTHER_ENTRIES),
  ]);
}
