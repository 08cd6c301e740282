/** Codes that are also words, such as `ALL`, `TOP` and `PHP`, are read only where the Table expects a unit. */
const CODES =
  "USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|BGN|INR|BRL|MXN|ZAR|SGD|HKD|KRW|TRY|AED|ILS|RUB|UAH|" +
  "CNH|RMB|TWD|THB|IDR|MYR|VND|PKR|BDT|LKR|SAR|QAR|KWD|BHD|EGP|NGN|KES|ARS|CLP|ISK|HRK|RSD|KZT|COP|UYU|JOD|OMR|TND|GHS|UGX|TZS|XOF|XAF|GBX|GBp|BTC|ETH|USDT|USDC";
const WORDS = "kr\\.?|zł|Kč|Ft|lei|Fr\\.|Rs\\.?|Rp|円|元|원|TL|руб\\.?|грн";

/** The source of a pattern for a currency sign, such as `€`, `US$`, `CHF` or `zł`. */
export const CURRENCY = `(?:[A-Z]{1,2}\\$|\\p{Sc}|${CODES}|${WORDS})`;

const COMMA_CURRENCY =
  /^(?:€|EUR|R\$|BRL|kr\.?|DKK|NOK|SEK|zł|PLN|Kč|CZK|Ft|HUF|lei|RON|₺|TRY|TL|Rp|IDR|VND|ARS|CLP|COP|ISK|₫)$/;

/** Whether many who count in this unit group thousands by points, so that `€1.234` may well be over a thousand. */
export const mayGroupByPoints = (unit: string | undefined): boolean => !!unit && COMMA_CURRENCY.test(unit);
