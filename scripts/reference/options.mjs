// Makes docs/reference/options.md from the interfaces that declare the options.
import { anchorOf, docOf, markdown, membersOf, sourceFile, table, typeText } from "./source/declarations.mjs";

/** By chapter, each section's heading, the file and the interface that it shows, and where those options are given. */
const CHAPTERS = {
  Tables: [
    ["Column options", "core/cell/options", "ColumnOptions", "Give them to `defineTable`, by field, under `columns`."],
    [
      "Layout options",
      "core/source/findings",
      "LayoutPins",
      "A Table and a Source both take these. Where both give one, the Source's counts.",
    ],
    ["Table options", "core/table/options", "TableOptions", "The second argument of `defineTable`."],
    ["Expect", "core/table/options", "Expect"],
    ["Decimal options", "core/cell/decimal", "DecimalOptions", "For the zod type `decimal`."],
    ["Pivot options", "core/stage/pivot", "PivotOptions"],
    ["Answers", "core/table/options", "Answers"],
  ],
  Reading: [
    [
      "Read options",
      "core/source/read-options",
      "ReadOptions",
      "For `fromFile` and the other Sources that read a file.",
    ],
    ["Limits", "core/source/limits", "Limits"],
    ["Parse options", "core/pipeline/parse", "ParseOptions"],
    ["Records options", "core/file/from-records", "RecordsOptions"],
    ["Replay options", "core/quarantine/replay", "ReplayOptions"],
    ["Profile options", "profiler/options", "ProfileOptions"],
  ],
  Stages: [
    ["Enrich options", "core/stage/enrich", "EnrichOptions"],
    ["Windows by count", "core/stage/window", "CountWindow"],
    ["Windows by time", "core/stage/window", "TimeWindow"],
  ],
  Writing: [
    [
      "Write options",
      "core/sink/write-options",
      "WriteOptions",
      "For `toFile` and `toCsv`. `toPostgres` and `toSqlite` take those that are not about a file, and need `table`.",
    ],
    ["Folder options", "core/sink/write-options", "FolderOptions"],
    ["Parquet options", "connectors/parquet/write/write", "ParquetOptions"],
    ["Workbook options", "connectors/xlsx/write", "XlsxOptions"],
  ],
  Running: [
    ["Basic run options", "core/run/options", "RowsOptions", "Both `run` and `rows` take these."],
    ["Run options", "core/pipeline/job", "RunOptions"],
    ["Checkpoint options", "core/run/options", "CheckpointOptions"],
    ["Thread options", "core/run/options", "ThreadOptions"],
    ["Report page options", "pages/report/report-page", "ReportPageOptions"],
  ],
  "Remote files": [
    ["HTTP options", "connectors/http/options", "HttpOptions"],
    ["S3 options", "connectors/s3/options", "S3Options"],
    ["rclone options", "connectors/rclone/options", "RcloneOptions"],
  ],
  "The importer": [
    ["Upload limits", "importer/upload/source", "UploadLimits"],
    ["Session options", "importer/session/session", "SessionOptions"],
    ["Receive options", "importer/upload/receive", "ReceiveOptions"],
  ],
  "Steps and workers": [
    ["Step options", "steps/job/step", "StepOptions"],
    ["Parallel options", "steps/job/steps", "ParallelOptions"],
    ["Job options", "steps/job/start", "StepsOptions"],
    ["Observed run options", "steps/watch/pipeline", "ObservedRunOptions"],
    ["Metrics server options", "steps/watch/serve", "ServeOptions"],
    ["Distributed run options", "distributed/run", "DistributedOptions"],
    ["Worker options", "distributed/worker", "WorkerOptions"],
  ],
};

const linkTo = (heading) => `[${heading}](${anchorOf(heading)})`;
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** The heading that each interface of options has, by its name. */
export const headings = new Map(
  Object.values(CHAPTERS).flatMap((all) => all.map(([heading, , name]) => [name, heading])),
);

function optionRow({ name, node, type, optional }, owner, isPartial) {
  const doc = docOf(node);
  if (!doc) throw new Error(`${owner}.${name} needs a doc comment, which is its line in the reference.`);
  return [`\`${name}\`${optional || isPartial ? "" : " (required)"}`, `\`${typeText(type)}\``, doc];
}

/** Points to the sections that have already shown the options which an interface inherits. */
function inherited(members, shown) {
  const parts = [...shown].flatMap(([heading, nodes]) => {
    const names = members.filter(({ node }) => nodes.includes(node)).map(({ name }) => `\`${name}\``);
    if (names.length === 0) return [];
    return names.length === nodes.length ? `the ${linkTo(heading)}` : `${listed(names)} from ${linkTo(heading)}`;
  });
  return parts.length > 0 ? `They include ${listed(parts)}.` : "";
}

/** `shown` has the declarations under each heading so far, so that no option is described twice. */
function section([heading, file, name, use], shown) {
  const declaration = sourceFile(`packages/${file.replace("/", "/src/")}.ts`).getInterfaceOrThrow(name);
  const members = membersOf(declaration);
  const earlier = new Set([...shown.values()].flat());
  const own = members.filter(({ node }) => !earlier.has(node));
  const opening = `${use ?? docOf(declaration)} Their type is \`${name}\`. ${inherited(members, shown)}`.trim();
  shown.set(
    heading,
    own.map(({ node }) => node),
  );
  // Limits are given as a Partial.
  const rows = own.map((member) => optionRow(member, name, name === "Limits"));
  return [`### ${heading}`, opening, rows.length > 0 && table(["Option", "Takes", "Meaning"], rows)];
}

export function page() {
  const shown = new Map();
  const chapters = Object.entries(CHAPTERS);
  return markdown("options.mjs", [
    "# Options",
    "These are the options that a program can give. The command's are under [Flags](flags.md).",
    chapters.map(([title, all]) => `- **${title}:** ${all.map(([heading]) => linkTo(heading)).join(", ")}`).join("\n"),
    ...chapters.flatMap(([title, all]) => [`## ${title}`, ...all.flatMap((it) => section(it, shown))]),
  ]);
}
