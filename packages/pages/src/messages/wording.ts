import type { CauseText, FieldWords, ImporterMessages, Messages, OwnMessages, ReportMessages } from "./catalogue.js";
import type { Cause, Stop } from "./cause.js";
import { de, deReport } from "./de.js";
import { en, enReport } from "./en.js";
import { es, esReport } from "./es.js";
import type { Fact } from "./facts.js";
import { fr, frReport } from "./fr.js";

/** A cause in words. */
export interface Explanation {
  title: string;
  /** What the rule demands, where the message tells. */
  fact?: string;
  /** How to put it right. */
  advice?: string;
}

type Values = Readonly<Record<string, string | number>>;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const entryOf = <Entry>(part: Record<string, Entry>, key: string): Entry | undefined =>
  Object.hasOwn(part, key) ? part[key] : undefined;

/** The catalogue in one language, with a team's own messages laid over it. `More` is the keys of any further `page` texts. */
export class ImporterWording<More extends keyof ReportMessages = never> {
  /** The language that is spoken. One that neither Intake nor the team has messages for is English. */
  readonly language: string;
  private readonly messages: Messages;
  private readonly numbers: Intl.NumberFormat;
  private readonly plurals: Intl.PluralRules;

  constructor(
    language = "en",
    private readonly own?: OwnMessages,
    more: Record<string, ReportMessages> = {},
  ) {
    const isTag = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i.test(language);
    const base = language.split("-")[0].toLowerCase();
    const stock = entryOf<ImporterMessages>({ en, de, fr, es }, base);
    this.language = isTag && (stock || own) ? language : "en";
    const all = { ...(stock ?? en), page: { ...(stock ?? en).page, ...more[stock ? base : "en"] } };
    const parts = Object.entries(all).map(([name, part]) => [name, { ...part, ...own?.[name as "page"] }]);
    this.messages = Object.fromEntries(parts);
    this.numbers = new Intl.NumberFormat(this.language, { maximumSignificantDigits: 17 });
    this.plurals = new Intl.PluralRules(this.language);
  }

  figure(value: number): string {
    return this.numbers.format(value);
  }

  /** A number that is written with a point, with the language's own mark. Grouping could be taken for that mark. */
  digits(text: string): string {
    return text.replace(".", this.numbers.formatToParts(0.5)[1].value);
  }

  /** An ISO day, or day and time, with its month spelt out. Any other text stays as it is. */
  moment(iso: string): string {
    const [, day, time = "", zone = ""] = /^(\d{4}-\d\d-\d\d)(?:T([\d:.]+)(Z|[-+][\d:]+)?)?$/.exec(iso) ?? [];
    if (Number.isNaN(Date.parse(day))) return iso;
    const words = new Date(day).toLocaleDateString(this.language, { dateStyle: "long", timeZone: "UTC" });
    return time ? `${words}, ${time.replace(/\.0+$/, "")}${zone && ` UTC${zone.replace("Z", "")}`}` : words;
  }

  private fill(template: string, values: Values = {}): string {
    const [one, many = one] = template.split("|");
    const form = this.plurals.select(Number(values.count)) === "one" ? one : many;
    return form.replace(/\{(\w+)\}/g, (slot, name) => {
      const value = values[name] ?? slot;
      return typeof value === "number" ? this.figure(value) : value;
    });
  }

  /** A text of the supplier's page. */
  page(key: keyof ImporterMessages["page"] | More, values?: Values): string {
    return this.fill(this.messages.page[key], values);
  }

  /** A text of the importer. */
  importer(key: keyof Messages["importer"], values?: Values): string {
    return this.fill(this.messages.importer[key], values);
  }

  /** The team's words for one of its Table's fields. */
  field(key: string): FieldWords {
    return entryOf(this.own?.fields ?? {}, key) ?? {};
  }

  /** A value of an enum or a boolean. */
  value(field: string, value: unknown): string {
    const plain = typeof value === "boolean" ? this.importer(value ? "yes" : "no") : String(value);
    return entryOf(this.field(field).values ?? {}, String(value)) ?? plain;
  }

  /** Why lines were skipped. */
  skipped(reason: string): string {
    return entryOf(this.messages.page, `skipped_${reason}`) ?? this.page("skipped_other");
  }

  fact(fact: Fact): string {
    if ("text" in fact) return capital(fact.text).replace(/(?<![.!?。])$/, ".");
    return this.fill(entryOf(this.messages.facts, fact.key) ?? "", fact.values);
  }

  private explanation({ code, fact }: Cause, text: CauseText | undefined): Explanation {
    // A code that the schema's author made up, such as `free_order`, is its own title.
    const [title, advice] = text ?? [capital(code.replace(/[_-]+/g, " "))];
    return { title, fact: fact && this.fact(fact), advice };
  }

  /** What is wrong with one record. */
  cause(cause: Cause): Explanation {
    return this.explanation(cause, entryOf(this.messages.causes, cause.code));
  }

  /** What is worth a look in one record. A team's advice stands for the warning's own message, which is in one language. */
  warning(cause: Cause): Explanation {
    const said = this.cause(cause);
    return said.advice ? { ...said, fact: undefined } : said;
  }

  /** Why a whole file was refused. A record's fault can also stop a run, and is worded as it is for one record. */
  stop(stop: Stop): Explanation & { details: string[] } {
    const text = entryOf(this.messages.stops, stop.code) ?? entryOf(this.messages.causes, stop.code);
    const details = stop.details?.map((facts) => facts.map((fact) => this.fact(fact)).join(" ")) ?? [];
    return { ...this.explanation(stop, text), details };
  }
}

/** The whole catalogue, for the supplier's page. */
export class Wording extends ImporterWording<keyof ReportMessages> {
  constructor(language?: string, own?: OwnMessages) {
    super(language, own, { en: enReport, de: deReport, fr: frReport, es: esReport });
  }
}
