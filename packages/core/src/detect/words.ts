// The words that detection knows, by language. Each list is alternatives of a pattern, matched in any letter case.
// Structure and arithmetic come first: a word alone never makes a line a header or a footer.

type ByLanguage = Record<string, string>;

/** What heads columns everywhere. */
export const COLUMN_WORDS: ByLanguage = {
  en: "id|name|date|time|year|type|code|sku|qty|quantity|amount|price|value|number|description|status|category|city|country|address|email|phone|product|item",
  de: "datum|betrag|menge|preis",
  es: "fecha|nombre|importe|precio|cantidad",
  fr: "nom|montant|prix",
};

/** What labels a sum of the records above it. */
export const TOTAL_WORDS: ByLanguage = {
  en: "totals?|sum",
  cs: "celkem",
  da: "i alt",
  de: "summe|ergebnis|gesamt(?:summe|betrag|ergebnis)?",
  es: "totales",
  fi: "yhteensä",
  fr: "totaux",
  it: "total[ei]",
  ja: "[合総]計",
  ko: "[합총]계",
  nl: "totaal",
  pl: "razem|suma",
  ru: "итого?|всего",
  sv: "totalt|summa",
  tr: "toplam",
  zh: "[合总]计|總計",
};

/** What labels the sum of one group. */
export const SUBTOTAL_WORDS: ByLanguage = {
  en: "sub[ -]?totals?",
  de: "zwischensumme",
  fr: "sous[ -]total",
  it: "subtotale",
  ja: "小計",
  ko: "소계",
  nl: "subtotaal",
  zh: "小计",
};

export const OPENING_BALANCE_WORDS: ByLanguage = {
  en: "(?:opening|beginning) balance",
  de: "anfangssaldo|kontostand",
  fr: "solde (?:au|initial)",
};

export const CLOSING_BALANCE_WORDS: ByLanguage = {
  en: "(?:closing|ending) balance|balance carried forward",
  de: "endsaldo",
  fr: "solde final",
};

/** What stands between a subtotal and a total, or below a total. Elsewhere these words are data. */
export const CHARGE_WORDS: ByLanguage = {
  en: "vat|tax|sales tax|gst|shipping|delivery|discount|net|gross|average|avg|mean|median|min(?:imum)?|max(?:imum)?|count",
  de: "mwst|ust",
  es: "iva",
  fr: "tva",
  nl: "btw",
};

/** What a count of records counts. */
export const RECORD_WORDS: ByLanguage = {
  en: "rows?|records?|items?|lines?|entries|transactions",
  de: "zeilen|datensätze",
  es: "registros|filas",
  fr: "lignes|enregistrements",
};

/** What labels the last record of a batch file, which counts the others. */
export const TRAILER_WORDS: ByLanguage = {
  en: "trailer|trl|eof|footer|(?:row|record)s? ?count",
  de: "anzahl",
};

/** How the notes that programs and people put below a table begin. */
export const NOTE_WORDS: ByLanguage = {
  en: "end of |(?:report |file )?(?:generated|printed|exported|created|downloaded|prepared)\\b.|(?:source|note)s? ?:|page \\d|copyright ",
  de: "(?:erstellt|gedruckt) am |(?:quelle|stand) ?:",
  es: "fuente ?:",
};

export const SUMMARY_WORDS: ByLanguage = {
  en: "(?:(?:statement|account|report) )?summary",
  de: "zusammenfassung",
};

/** A pattern for any word of some lists. */
export const anyOf = (...lists: ByLanguage[]): string => `(?:${lists.flatMap(Object.values).join("|")})`;

/** A pattern that ignores letter case, and is compiled when it is first used. */
export function lazyPattern(source: () => string): Pick<RegExp, "test" | "exec"> {
  let pattern: RegExp | undefined;
  const exec = (text: string): RegExpExecArray | null => {
    pattern ??= new RegExp(source(), "iu");
    return pattern.exec(text);
  };
  return { exec, test: (text) => exec(text) !== null };
}
