const CODES =
  "USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|BGN|INR|BRL|MXN|ZAR|SGD|HKD|KRW|TRY|AED|ILS|RUB|UAH";
const WORDS = "kr\\.?|zł|Kč|Ft|lei|Fr\\.|Rs\\.?|円|元";

/** The source of a pattern for a currency sign, such as `€`, `US$`, `CHF` or `zł`. */
export const CURRENCY = `(?:[A-Z]{1,2}\\$|\\p{Sc}|${CODES}|${WORDS})`;

const COMMA_CURRENCY = /^(?:€|EUR|R\$|BRL|kr\.?|DKK|NOK|SEK|zł|PLN|Kč|CZK|Ft|HUF|lei|RON|₺|TRY|₫)$/;

/** Whether many who count in this unit group thousands by points, so that `€1.234` may well be over a thousand. */
export const mayGroupByPoints = (unit: string | undefined): boolean => !!unit && COMMA_CURRENCY.test(unit);
