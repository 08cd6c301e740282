// What a header says of its column. It only ever settles cells that have two readings, or makes a column private.
import { headerWords } from "@intake/core/wording";
import type { Private } from "../tally/private.js";

const wordsOf = (header: string): string => headerWords(header.slice(0, 200)).join(" ").toLowerCase();

/** A pattern for a header that ends in one of some names, as "Home phone no. 2" does, and "Phone calls" does not. */
const endingIn = (names: string): RegExp =>
  new RegExp(`(?:^| )(?:${names}) ?(?:number|nummer|num|no|nr|address|hash|home|work)? ?\\d?$`);

const DATE =
  /date$|datum|日付|日期|日$|时间|時間|일자|날짜|дата|(?:^| )(?:date|day|dt|dob|birthday|born|fecha|data|dato|tarih|päivä|buchungstag|valuta|yyyymmdd)(?: |$)|ed (?:at|on)$/;
const MOMENT = /time|epoch|(?:^| )(?:ts|created|updated|modified|expires)(?: |$)/;
const BIRTH =
  /birth|(?:^| )(?:dob|born)(?: |$)|geburt|geboren|geboorte|naissance|nacimiento|nascimento|nascita|urodzenia|föd|fød|doğum|рожден|出生|生年|생년/;
const CODE =
  /(?:^| )(?:id|code|key|sku|ref|reference|no|nr|number|zip|postcode|isbn|ean|gtin|upc|barcode|account|invoice|ticket|iccid|imei|imsi|serial|tracking|referenz|referentie|référence|referencia|konto|rekening|compte|cuenta|conto)$|nummer$|[号號]$|번호$/;
const POSTCODE = /(?:^| )(?:zip|zipcodes?|zip codes?|postcode|post code|postal code|plz)$/;
const VERSION = /(?:^| )(?:version|ver|firmware)(?: (?:number|no))?$/;
const DURATION = /(?:^| )(?:duration|length|elapsed|pace|lap|runtime|dauer|durée)(?: |$)/;
const PRIVATE: [Private, RegExp][] = [
  ["email", endingIn("e ?mail")],
  ["phone", endingIn("(?:tele|cell|mobile)?phone|tel|telefon|téléphone|teléfono|mobile|cell|fax|msisdn")],
  ["card", endingIn("(?:credit|debit) ?card|card ?(?:number|num|no)|cc ?(?:number|num)|pan|iban")],
  ["secret", endingIn("pass(?:word|wd|phrase|code)|pwd|secret|token|credentials?|(?:api|access|secret|private) ?key")],
  ["secret", endingIn("ssn|social security|cvv|cvc|pin|otp|authorization|cookie")],
];

export const isDateHeader = (header: string): boolean => header !== "" && DATE.test(wordsOf(header));
export const isMomentHeader = (header: string): boolean => isDateHeader(header) || MOMENT.test(wordsOf(header));
export const isBirthHeader = (header: string): boolean => BIRTH.test(wordsOf(header));
export const isPostcodeHeader = (header: string): boolean => POSTCODE.test(wordsOf(header));
export const isCodeHeader = (header: string): boolean => CODE.test(wordsOf(header));
export const isDurationHeader = (header: string): boolean => DURATION.test(wordsOf(header));
export const isVersionHeader = (header: string): boolean => VERSION.test(wordsOf(header));

export function privateHeader(header: string): Private | undefined {
  const words = wordsOf(header);
  return PRIVATE.find(([, pattern]) => pattern.test(words))?.[0];
}
