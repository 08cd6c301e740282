import { forcing } from "../../load/force.js";
import { choiceIn, isSameChoice, type TableChoice } from "../../load/measures.js";
import type { History } from "../../load/record.js";
import { IntakeError, messageOf } from "../../rejection/error.js";
import { counted } from "../../rejection/wording.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import type { OpenOutput } from "../../run/outputs.js";
import type { Layout, Records } from "../../source/source.js";
import { type Content, isSameContent, type KnownFeed, precedentOf } from "./earlier-loads.js";
import type { InputHashes } from "./input-hashes.js";
import { lookFor, Sampled, type Sampler } from "./sampler.js";

/** One table of a file that is not sent to an output, since an earlier load had it. */
interface Withheld {
  output: OpenOutput;
  file: RunFile;
  layout: Layout;
  earlier: { name: string | undefined; time: string };
  /** Its rows, where they have yet to be looked for. */
  sampled?: Sampled;
  /** Why the output cannot be said to have them. */
  doubt?: string;
}

export const guardsRepeats = ({ sink, writer }: OpenOutput): boolean => !!writer.history && sink.mode === "append";

const isSameTable = (a: Layout, b: Layout): boolean => a.source === b.source && isSameChoice(choiceIn(a), choiceIn(b));

/** The batches of one table, from those of its file. */
async function* batchesOf(table: Layout, all: AsyncIterable<Records>): AsyncGenerator<Records> {
  let met = false;
  for await (const records of all) {
    const isIt = isSameTable(records.layout, table);
    if (isIt) yield records;
    else if (met) return;
    met = isIt;
  }
}

/** Appends each content once. The record of loads says which files to suspect, and the table says whether it has their rows. */
export class Repeats {
  private readonly withheld: Withheld[] = [];
  /** For each table of a file: the outputs that do not get it. */
  private readonly holders = new WeakMap<Layout, Set<OpenOutput>>();
  private readonly taken: { file: RunFile; layout: Layout; content: Content; outputs: OpenOutput[] }[] = [];

  constructor(
    private readonly run: OpenPlan,
    private readonly sampler: Sampler,
    private readonly hashes: InputHashes,
    private readonly feedOf: (file: RunFile) => KnownFeed,
  ) {}

  isWithheld(output: OpenOutput, layout: Layout): boolean {
    return !!this.holders.get(layout)?.has(output);
  }

  /** The tables of a file that an output was not sent. */
  withheldFrom(output: OpenOutput): { file: number; choice: TableChoice }[] {
    return this.withheld.flatMap((it) =>
      it.output === output ? { file: it.file.index, choice: choiceIn(it.layout) } : [],
    );
  }

  async passesOver(file: RunFile, records: Records, again: () => AsyncIterable<Records>): Promise<boolean> {
    const { layout } = records;
    const [last, content] = [this.taken.at(-1), this.hashes.contentOf(file, layout)];
    if (!content) return false;
    // A table goes on under another Layout where its header comes again with more columns.
    if (last?.file === file && isSameTable(last.layout, layout) && last.content.hash === content.hash)
      this.holders.set(layout, this.holders.get(last.layout) as Set<OpenOutput>);
    else {
      await this.sampler.end();
      const withheld = await this.judge(file, layout, content, again);
      this.withheld.push(...withheld);
      this.holders.set(layout, new Set(withheld.map(({ output }) => output)));
      const samples = withheld.flatMap(({ sampled }) => sampled ?? []);
      if (samples.length > 0) await this.sampler.begin(file, samples);
    }
    await this.sampler.take(records);
    return this.holders.get(layout)?.size === file.outputs.length;
  }

  /** A load that stands keeps its file out either way, so its rows are looked for at the end, with those of all others. */
  private async judge(
    file: RunFile,
    layout: Layout,
    content: Content,
    again: () => AsyncIterable<Records>,
  ): Promise<Withheld[]> {
    const withheld: Withheld[] = [];
    const outputs: OpenOutput[] = [];
    const isOther = (it: Pick<Withheld, "file" | "layout">): boolean =>
      it.file !== file || it.layout.source !== layout.source;
    for (const output of file.outputs.filter(guardsRepeats)) {
      const twin = this.taken.find(
        (it) =>
          isOther(it) &&
          it.file.stage === file.stage &&
          it.outputs.includes(output) &&
          isSameContent(it.content, content),
      );
      const precedent = twin ? undefined : precedentOf(output.writer.history as History, this.feedOf(file), content);
      const earlier = {
        name: twin?.layout.source ?? precedent?.name,
        time: precedent?.load.time ?? this.run.context.now.toISOString(),
      };
      const sampled = precedent && new Sampled(output, precedent);
      const one: Withheld = { output, file, layout, earlier };
      if (twin) withheld.push(one);
      else if (precedent?.stands) withheld.push({ ...one, sampled });
      else if (sampled && (await this.isHeldAfterAll(one, sampled, again()))) withheld.push(one);
      else outputs.push(output);
    }
    this.taken.push({ file, layout, content, outputs });
    return withheld;
  }

  /** The rows of a load that was undone, or went to another table, may be there by a restore or a swap. */
  private async isHeldAfterAll({ file, layout, output }: Withheld, sampled: Sampled, batches: AsyncIterable<Records>) {
    await this.sampler.sample(file, sampled, batchesOf(layout, batches));
    const found = await lookFor(this.run, output, [sampled]);
    return !(found instanceof Error) && sampled.isHeld(found[0]);
  }

  private async confirm(output: OpenOutput): Promise<void> {
    const open = this.withheld.filter((it) => it.output === output && it.sampled);
    if (open.length === 0) return;
    const found = await lookFor(
      this.run,
      output,
      open.map(({ sampled }) => sampled as Sampled),
    );
    const hidden = output.writer.history?.partial ? ", or row-level security hides them from this user" : "";
    for (const [i, one] of open.entries()) {
      const sampled = one.sampled as Sampled;
      if (found instanceof Error) one.doubt = `its rows cannot be looked for (${messageOf(found)})`;
      else if (found[i].length === 0)
        one.doubt = `its rows cannot be looked for (${sampled.failure ?? "it now gives none"})`;
      else if (sampled.isHeld(found[i])) continue;
      else if (!found[i].includes(true)) one.doubt = `its rows are not there${hidden}`;
      else {
        const missing = counted(found[i].filter((it) => !it).length, "row is", "rows are");
        one.doubt = `${missing} changed or not there, of the ${found[i].length} that were looked for${hidden}`;
      }
    }
  }

  /** Says what became of each file that was withheld. A run of only one, whose rows were not found, fails. */
  async conclude(): Promise<void> {
    await this.sampler.end();
    const { outputs, tally, files } = this.run;
    for (const output of outputs.opened) await this.confirm(output);
    for (const { output, file, layout, earlier, doubt } of this.withheld) {
      const { source, member, sheet } = layout;
      const which = sheet === undefined ? source : `${source}, sheet "${sheet}",`;
      const [input, place] = [file.input ?? { name: source }, { source, line: 1 }];
      if (doubt === undefined) {
        input.alreadyLoaded = earlier.time;
        const message =
          `${which} was passed over: ${output.sink.name} already has it, from ${earlier.name} at ${earlier.time}. ` +
          `To load it again, add ${forcing("repeat")}.`;
        tally.warnings.note({ code: "already_loaded", message }, place);
        continue;
      }
      const cause = `${which} was loaded into ${output.sink.name} at ${earlier.time}, but ${doubt}.`;
      const fix = `${forcing("repeat")}. To add only the rows that are missing, use \`mode: "new"\`.`;
      if (files.length === 1 && this.taken.length === 1)
        throw new IntakeError("rows_missing", `${cause} To load all of it again, add ${fix}`);
      input.leftOut = [...(input.leftOut ?? []), { member, sheet }];
      tally.warnings.note(
        { code: "rows_missing", message: `${cause} It was left out. Load it alone, with ${fix}` },
        place,
      );
    }
  }
}
