// The words that detection knows, by language. Each list is alternatives of a pattern, matched in any letter case.
// The labels are plain text, since the scanner's path looks for their first and last bytes.

type ByLanguage = Record<string, string>;

/** What heads columns everywhere. */
export const COLUMN_WORDS: ByLanguage = {
  en: "id|name|date|time|year|type|code|sku|qty|quantity|amount|price|value|number|description|status|category|city|country|address|email|phone|product|item",
  de: "datum|betrag|menge|preis",
  es: "fecha|nombre|importe|precio|cantidad",
  fr: "nom|montant|prix",
};

/** What labels a sum of the records above it, or of one group of them. */
export const TOTAL_LABELS: ByLanguage = {
  en: "total|totals|sum|grand total|grandtotal|grand-total|overall total|subtotal|subtotals|sub total|sub-total",
  cs: "celkem",
  da: "i alt",
  de: "summe|ergebnis|gesamt|gesamtsumme|gesamtbetrag|gesamtergebnis|zwischensumme",
  es: "totales",
  fi: "yhteensä",
  fr: "totaux|sous-total|sous total",
  it: "totale|totali|subtotale",
  ja: "合計|総計|小計",
  ko: "합계|총계|소계",
  nl: "totaal|subtotaal",
  pl: "razem|suma",
  ru: "итог|итого|всего",
  sv: "totalt|summa",
  tr: "toplam",
  zh: "合计|总计|總計|小计",
};

export const OPENING_BALANCE_LABELS: ByLanguage = {
  en: "opening balance|beginning balance",
  de: "anfangssaldo|kontostand",
  fr: "solde au|solde initial",
};

export const CLOSING_BALANCE_LABELS: ByLanguage = {
  en: "closing balance|ending balance|balance carried forward",
  de: "endsaldo",
  fr: "solde final",
};

/** What labels the last record of a batch file, which counts the others. */
export const TRAILER_LABELS: ByLanguage = {
  en: "trailer|trl|eof|footer|row count|rowcount|rows count|record count|recordcount|records count|number of rows|number of records",
  de: "anzahl",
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

/** How the notes that programs and people put below a table begin. */
export const NOTE_WORDS: ByLanguage = {
  en:
    "end of (?:the )?(?:report|file|statement|list|data|export)\\W*$|(?:data )?(?:source|note|footnote)s? ?:|footnotes$|page \\d+$|copyright |" +
    "(?:(?:report|file|last) )?(?:generated|printed|exported|created|downloaded|prepared|modified|updated)(?: (?:by|on|at|from|with|for) | ?:| \\d)",
  de: "(?:erstellt|gedruckt) am |(?:quelle|stand) ?:",
  es: "fuente ?:",
};

export const SUMMARY_WORDS: ByLanguage = {
  en: "(?:(?:statement|account|report) )?summary",
  de: "zusammenfassung",
};

export const wordsIn = (...lists: ByLanguage[]): string => lists.flatMap(Object.values).join("|");

/** A pattern for any word of some lists. */
export const anyOf = (...lists: ByLanguage[]): string => `(?:${wordsIn(...lists)})`;

/** A pattern that ignores letter case, and is compiled when it is first used. */
export function lazyPattern(source: () => string): Pick<RegExp, "test" | "exec"> {
  let pattern: RegExp | undefined;
  const exec = (text: string): RegExpExecArray | null => {
    pattern ??= new RegExp(source(), "iu");
    return pattern.exec(text);
  };
  return { exec, test: (text) => exec(text) !== null };
}
