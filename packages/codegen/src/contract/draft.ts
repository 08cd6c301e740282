import { type ColumnOptions, IntakeError } from "@intake/core";
import { quote, quoteList } from "@intake/core/wording";
import { keysOf, type Profile, type ProfileOptions } from "@intake/profiler";
import { flat } from "../draft/layout.js";
import { sampleName } from "../draft/module.js";
import { ask, type Review } from "../draft/review.js";
import type { DraftOptions, FieldDraft } from "../draft/types.js";
import { writeModule } from "../draft/write-module.js";
import type { Contract, ContractField } from "./contract.js";
import { mayBeAbsent, overSample } from "./over-sample.js";
import { typeCode } from "./type-code.js";

/** How to draft a module from a contract. */
export interface ContractOptions extends DraftOptions, Pick<ProfileOptions, "keys"> {
  /** The Profile of a sample, which gives the headers and the spellings. */
  sample?: Profile;
}

const notCarried = (rules: readonly string[]): Review[] =>
  [...new Set(rules)].map((rule) => ask(`Not carried over from the contract: ${rule}.`));

const statedOptions = ({ name, defaults, options }: ContractField): ColumnOptions => ({
  header: name,
  ...defaults,
  ...options,
});

function fieldDraft(field: ContractField, key: string): FieldDraft {
  const leftOut: string[] = [];
  const type = typeCode(field, (what) => leftOut.push(what));
  const options = statedOptions(field);
  return { key, type, options, evidence: field.description?.replace(/\s+/g, " "), reviews: notCarried(leftOut) };
}

/** A sender's own ids would take the place of those that the database makes. */
function askOfMade(field: ContractField, key: string): Review {
  const line = `${key}: ${flat(typeCode(field, () => {}))}`;
  return ask(
    `The database makes its key ${quote(field.name)}, so that has no field, and a file's column of that name is not loaded. If files do hold this table's own keys, add ${line}.`,
  );
}

function withSample(fields: readonly ContractField[], keys: readonly string[], sample: Profile) {
  // A nullable field can be made optional, so it need not be asked about.
  const lenient = fields.map((field) => ({ ...field, optional: field.optional || field.nullable }));
  const { laid, unused, table } = overSample(lenient, keys, sample, { owner: "the contract", unlaid: statedOptions });
  const drafts = laid.map(({ found, column, options, reviews }, i) => {
    const field = fields[i];
    const mayLack = found ? field.nullable && !!column?.missing : mayBeAbsent(lenient[i]);
    const draft = fieldDraft({ ...field, optional: field.optional || mayLack }, keys[i]);
    return { ...draft, options, reviews: [...draft.reviews, ...reviews] };
  });
  const unread = unused.length > 0 ? [ask(`The contract has no field for the sample's ${quoteList(unused, 20)}.`)] : [];
  const lacking = fields.filter((_, i) => !laid[i].found);
  return { drafts, options: table.options, reviews: [...table.reviews, ...unread], lacking };
}

/** Drafts a module whose types are the contract's. What a Table cannot state gets a REVIEW. */
export function draftFromContract(contract: Contract, { sample, keys: style, ...rest }: ContractOptions = {}): string {
  const fields = contract.fields.filter(({ made }) => !made);
  if (fields.length === 0) throw new IntakeError("invalid_contract", `There is no column to fill in ${contract.from}.`);
  const names = fields.map(({ name }) => name);
  const keys = contract.namesAreKeys && !style ? names : keysOf(names, style ?? "camel");
  const sampled = sample && withSample(fields, keys, sample);

  // The first key is the one by which a row is updated, so one that a file may lack goes last, or not at all.
  const usable = fields.filter((field) => !(sampled?.lacking.includes(field) && mayBeAbsent(field)));
  const keyed = contract.unique.map((key) => key.map((name) => usable.find((it) => it.name === name)));
  const whole = keyed.filter((key): key is ContractField[] => key.every(Boolean));
  const rank = (key: ContractField[]): number => Number(key.some((it) => it.optional));
  const lists = whole.toSorted((a, b) => rank(a) - rank(b)).map((key) => key.map((it) => keys[fields.indexOf(it)]));
  const unique = [...new Map(lists.map((key) => [JSON.stringify(key), key])).values()];

  const made = contract.fields.filter((it) => it.made);
  const table = {
    name: rest.name ?? contract.name,
    fields: sampled?.drafts ?? fields.map((field, i) => fieldDraft(field, keys[i])),
    options: {
      ...sampled?.options,
      unique: unique.length > 1 ? unique : unique[0]?.length === 1 ? unique[0][0] : unique[0],
      extraColumns: contract.closed ? "error" : undefined,
    },
    reviews: [
      ...made.map((it) => askOfMade(it, keysOf([it.name], style ?? "camel")[0])),
      ...notCarried(contract.leftOut),
      ...(sampled?.reviews ?? []),
    ],
  };
  const from = sample ? `${contract.from} and ${sampleName([sample])}` : contract.from;
  return writeModule({ from, tables: [table] }, rest);
}
